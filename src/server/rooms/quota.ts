// How much of a store rooms may fill.
import { createHash } from 'node:crypto';
import { Entry } from '../../engine/room/room';
import { NoSpace } from './store';

/** Bytes of entries, as JSON, and of their attachments. */
export interface Quota {
  /** For the rooms that were opened from one address. */
  readonly account: number;
  readonly server: number;
}

export const QUOTA: Quota = { account: 500_000_000, server: 4_000_000_000 };

const WAYS_OUT: readonly Entry['type'][] = ['lobby', 'removed'];

/** What can wait is refused first, so that games in progress have space to finish. */
export function canWait({ type }: Entry): boolean {
  return type === 'opened' || type === 'pack-part' || type === 'photo-part';
}

/** How much may be in use once this entry is stored. */
export function quotaFor(entry: Entry, { account, server }: Quota): Quota {
  // There is one way out for each way in, so these cannot add up.
  const share = WAYS_OUT.includes(entry.type) ? 2 : canWait(entry) ? 0.5 : 1;
  return { account: account * share, server: server * share };
}

/** Twenty bits: enough to tell a server's visitors apart, and too few to give an address back. */
export function accountOf(address: string): string {
  return createHash('sha256').update(address).digest('hex').slice(0, 5);
}

/** The bytes that are in use, for a store that does not count them itself. */
export class Usage {
  private readonly byAccount = new Map<string, number>();
  private inAll = 0;

  add(account: string, bytes: number): void {
    this.byAccount.set(account, (this.byAccount.get(account) ?? 0) + bytes);
    this.inAll += bytes;
  }

  /** Throws unless there is space for these bytes. */
  check(account: string, bytes: number, quota: Quota): void {
    if ((this.byAccount.get(account) ?? 0) + bytes > quota.account) throw new NoSpace('account');
    if (this.inAll + bytes > quota.server) throw new NoSpace('server');
  }
}
