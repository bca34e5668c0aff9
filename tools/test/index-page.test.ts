import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { indexPage } from '../assets/index-page';
import { inProject } from '../library/paths';

const SOURCE = readFileSync(inProject('src/index.html'), 'utf8');

test('with no room server, the page is its source', () => {
  for (const unset of [undefined, '', ' ']) assert.equal(indexPage(SOURCE, unset), SOURCE);
});

for (const [given, named, allowed] of [
  ['https://rooms.example.com', 'https://rooms.example.com/', 'wss://rooms.example.com'],
  [' HTTPS://Example.com:443/a/b ', 'https://example.com/a/b/', 'wss://example.com'],
  ['http://192.0.2.7:4200/', 'http://192.0.2.7:4200/', 'ws://192.0.2.7:4200'],
  ['https://bücher.example', 'https://xn--bcher-kva.example/', 'wss://xn--bcher-kva.example'],
  ['https://example.com/$&"<', 'https://example.com/$&amp;%22%3C/', 'wss://example.com'],
]) {
  test(`“${given}” is named, and the policy lets its polls and its socket through`, () => {
    const page = indexPage(SOURCE, given);
    assert.equal(/<meta name="room-server" content="(.*)"/.exec(page)?.[1], named);
    assert.equal(
      /connect-src (.*?);/.exec(page)?.[1],
      `'self' ${new URL(named).origin} ${allowed}`,
    );
  });
}

for (const [given, message] of Object.entries({
  'rooms.example.com': /ROOM_SERVER must be a URL .* not “rooms\.example\.com”/,
  'localhost:4200': /ROOM_SERVER must be a URL/,
  'wss://rooms.example.com': /ROOM_SERVER must be a URL such as https:/,
  'https://': /ROOM_SERVER must be a URL/,
  'https://ann:secret@example.com': /ROOM_SERVER must hold no user name or password/,
  'https://example.com/#/room': /ROOM_SERVER must end before/,
  'https://example.com/?': /ROOM_SERVER must end before/,
  'http://[::1]:4200': /cannot name “\[::1\]”/,
  'https://*.example.com': /cannot name “\*\.example\.com”/,
  'https://one;other': /cannot name “one;other”/,
})) {
  test(`“${given}” is refused, with the cause`, () =>
    assert.throws(() => indexPage(SOURCE, given), message));
}
