// What players ask for together. It is done once every seated person who is present has asked.
import { Refusal } from '../game/state';
import { Proposable, Standpoint, voters } from './permissions';
import { RoomRefusal, STALE } from './protocol';

export interface Proposal {
  readonly power: Proposable;
  /** Members, of whom the first proposed it. */
  readonly agreed: readonly number[];
}

/** For one game. */
export interface Proposals {
  readonly open: Proposal | null;
  readonly declined: readonly Proposal[];
}

export type ProposalEntry =
  | { readonly type: 'agreed'; readonly power: Proposable; readonly member: number }
  | { readonly type: 'declined' };

export const NO_PROPOSALS: Proposals = { open: null, declined: [] };

const ASKED_ALREADY: Refusal = {
  refused: 'You have asked that in this game already. Another player can ask.',
};

export function withProposalEntry({ open, declined }: Proposals, entry: ProposalEntry): Proposals {
  if (entry.type === 'declined') {
    return { open: null, declined: open ? [...declined, open] : declined };
  }
  const earlier = open?.power === entry.power ? open.agreed : [];
  return { open: { power: entry.power, agreed: [...earlier, entry.member] }, declined };
}

/** Giving up and a speed round are for the whole game. The rest are about one wait. */
export function afterMove(proposals: Proposals, gameGoesOn: boolean): Proposals {
  const { open } = proposals;
  const stands = !open || (gameGoesOn && ['give-up', 'speed-round'].includes(open.power));
  return stands ? proposals : { ...proposals, open: null };
}

/** Null once this player's word completes the agreement. */
export function entryForAgreeing(
  { open, declined }: Proposals,
  power: Proposable,
  { me, people }: Standpoint,
): ProposalEntry | RoomRefusal | null {
  const agreed = open?.power === power ? open.agreed : [];
  if (voters(people).every((id) => id === me.id || agreed.includes(id))) return null;
  if (agreed.includes(me.id)) return STALE;
  if (open && !agreed.length) return { refused: 'Answer the other question first.' };
  // Asking again and again would be a way to spoil the game too.
  const nagging = declined.some((one) => one.power === power && one.agreed[0] === me.id);
  return nagging && !open ? ASKED_ALREADY : { type: 'agreed', power, member: me.id };
}
