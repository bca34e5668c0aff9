import { isIPv4, isIPv6 } from 'node:net';

const MAPPED_IPV4 = '0:0:0:0:0:65535';

/**
 * What the limits count as one visitor, from an address as a socket or a proxy writes it: with or
 * without a port, brackets or a zone. Null if it is no address.
 */
export function networkOf(written: string): string | null {
  const address = [written.replace(/^\[(.*)\](:\d+)?$/, '$1'), written.replace(/:\d+$/, '')]
    .map((candidate) => candidate.replace(/%.*/, ''))
    .find((candidate) => isIPv4(candidate) || isIPv6(candidate));
  if (!address || isIPv4(address)) return address ?? null;
  const groups = groupsOf(address);
  if (groups.slice(0, 6).join(':') === MAPPED_IPV4) {
    return groups
      .slice(6)
      .flatMap((group) => [group >> 8, group & 0xff])
      .join('.');
  }
  // One household has all the IPv6 addresses that begin with the same four groups.
  return groups.slice(0, 4).join(':');
}

function groupsOf(ipv6: string): number[] {
  // A URL rewrites any dotted part as two groups.
  const plain = new URL(`http://[${ipv6}]`).hostname.slice(1, -1);
  const [head, tail = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  return [...head, ...zeros, ...tail].map((group) => parseInt(group, 16));
}
