import { AddressInfo } from 'node:net';
import { NetworkInterfaceInfo } from 'node:os';

type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

/**
 * Where a browser can reach a listening server. A wildcard is no address to type, so it stands for
 * each of this computer's, the loopback first. `host` is as the user gave it.
 */
export function urlsOf(
  host: string,
  { address, port }: AddressInfo,
  interfaces: () => Interfaces,
): string[] {
  const wildcard = address === '0.0.0.0' || address === '::';
  const hosts = wildcard ? ['127.0.0.1', ...outward(interfaces(), address === '::')] : [host];
  return hosts.map((name) => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`);
}

function outward(interfaces: Interfaces, withIPv6: boolean): string[] {
  const all = Object.values(interfaces).flatMap((addresses) => addresses ?? []);
  // A link-local IPv6 address needs its scope, which browsers do not take.
  return all
    .filter((one) => !one.internal && (one.family === 'IPv4' || (withIPv6 && !one.scopeid)))
    .map(({ address }) => address);
}
