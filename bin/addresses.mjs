/**
 * Where a browser can reach a listening server. A wildcard is no address to type, so it stands for
 * each of this computer's, the loopback first.
 *
 * @param {string} host As the user gave it.
 * @param {import('node:net').AddressInfo} listening
 * @param {() => NodeJS.Dict<import('node:os').NetworkInterfaceInfo[]>} interfaces
 * @returns {string[]}
 */
export function urlsOf(host, { address, port }, interfaces) {
  const wildcard = address === '0.0.0.0' || address === '::';
  const hosts = wildcard ? ['127.0.0.1', ...outward(interfaces(), address === '::')] : [host];
  return hosts.map((name) => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`);
}

/**
 * @param {NodeJS.Dict<import('node:os').NetworkInterfaceInfo[]>} interfaces
 * @param {boolean} withIPv6
 * @returns {string[]}
 */
function outward(interfaces, withIPv6) {
  const all = Object.values(interfaces).flatMap((addresses) => addresses ?? []);
  // A link-local IPv6 address needs its scope, which browsers do not take.
  return all
    .filter((one) => !one.internal && (one.family === 'IPv4' || (withIPv6 && !one.scopeid)))
    .map(({ address }) => address);
}
