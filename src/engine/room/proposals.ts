// What players ask for together. It is done once every seated person who is present has asked.
import { Proposable, Standpoint, voters } from './permissions';
import { RoomRefusal, STALE } from './refusals';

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

/** The rest are about one wait. */
const FOR_THE_GAME: readonly Proposable[] = ['give-up', 'speed-round'];

export const NO_PROPOSALS: Proposals = { open: null, declined: [] };

const ASKED_ALREADY: RoomRefusal = { refused: 'asked-already' };

export function withProposalEntry({ open, declined }: Proposals, entry: ProposalEntry): Proposals {
  if (entry.type === 'declined') {
    return { open: null, declined: open ? [...declined, open] : declined };
  }
  const earlier = open?.power === entry.power ? open.agreed : [];
  return { open: { power: entry.power, agreed: [...earlier, entry.member] }, declined };
}

export function afterMove(proposals: Proposals, gameGoesOn: boolean): Proposals {
  const { open } = proposals;
  const stands = !open || (gameGoesOn && FOR_THE_GAME.includes(open.power));
  return stands ? proposals : { ...proposals, open: null };
}

/** Null once this player's word completes the agreement. */
export function entryForAgreeing(
  { open, declined }: Proposals,
  power: Proposable,
  { me, people }: Standpoint,
): ProposalEntry | RoomRefusal | null {
  const agreed = open?.power === power ? open.agreed : [];
  const unanimous = voters(people).every((id) => id === me.id || agreed.includes(id));
  // Asking again and again, or once the objector's phone has locked, would spoil the game too.
  const nagging =
    !agreed.length && declined.some((one) => one.power === power && one.agreed[0] === me.id);
  if (nagging && (!unanimous || FOR_THE_GAME.includes(power))) return ASKED_ALREADY;
  if (unanimous) return null;
  if (agreed.includes(me.id)) return STALE;
  if (open && !agreed.length) return { refused: 'question-open' };
  return { type: 'agreed', power, member: me.id };
}
