import assert from 'node:assert/strict';
import { test } from 'node:test';
import { urlsOf } from '../../bin/addresses.mjs';

const interfaces = () => ({
  lo: [
    { address: '127.0.0.1', family: 'IPv4', internal: true },
    { address: '::1', family: 'IPv6', internal: true, scopeid: 0 },
  ],
  wifi: [
    { address: '192.0.2.7', family: 'IPv4', internal: false },
    { address: '2001:db8::7', family: 'IPv6', internal: false, scopeid: 0 },
    { address: 'fe80::7', family: 'IPv6', internal: false, scopeid: 2 },
  ],
});

for (const [address, urls] of Object.entries({
  '127.0.0.1': ['http://127.0.0.1:4200/'],
  '::1': ['http://[::1]:4200/'],
  '0.0.0.0': ['http://127.0.0.1:4200/', 'http://192.0.2.7:4200/'],
  '::': ['http://127.0.0.1:4200/', 'http://192.0.2.7:4200/', 'http://[2001:db8::7]:4200/'],
})) {
  test(`a server on ${address} prints addresses that a browser can open`, () =>
    assert.deepEqual(urlsOf(address, { address, port: 4200 }, interfaces), urls));
}
