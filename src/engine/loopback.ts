/** Whether a host name or address means this computer, which no phone can reach. */
export function isLoopback(host: string): boolean {
  return /^((.+\.)?localhost\.?|(::ffff:)?127(\.\d+){3}|\[?::1?\]?|0\.0\.0\.0)$/.test(host);
}
