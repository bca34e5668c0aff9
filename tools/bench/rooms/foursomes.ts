// Parties of four bots, who play one game after another.
import { SHOW_RULESETS } from '../../../src/engine/rounds/wall/rulesets/rulesets';
import { RoomStore } from '../../../src/server/rooms/store';
import { RoomClient } from '../../rooms/client';
import { Party, Turn, accepted, isOver, latestOf } from '../../rooms/party';
import { takeTurn } from './devices';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];

export interface Seating {
  readonly url: string;
  readonly store: RoomStore;
  /** The bots solve once this many squares are closed. */
  readonly solvesAt: number;
}

/** The opener plays too, and the rooms take the rulesets in turn. */
export async function seatFour(
  { url, store, solvesAt }: Seating,
  [opener, ...guests]: RoomClient[],
  room: number,
): Promise<Party> {
  const party = await Party.open({ url }, opener);
  party.wits = { solvesAt, answer: answerReader(store, party.code) };
  accepted(await opener.request({ type: 'name', name: NAMES[0] }));
  for (const [index, guest] of guests.entries()) await party.join(NAMES[index + 1], guest);
  for (const device of party.devices) party.botFor(device);
  await party.start({ rules: SHOW_RULESETS[room % SHOW_RULESETS.length].id });
  return party;
}

/** A move, or else the next game. */
export async function nextTurn(party: Party): Promise<Turn> {
  const update = latestOf(party.tv);
  if (!isOver(update)) return party.chooseTurn();
  return { device: 0, request: { type: 'next', after: update.move } };
}

export async function playOn(party: Party): Promise<void> {
  await takeTurn(party.devices, await nextTurn(party));
}

/** Plays one game to its end, and leaves. Gives the number of turns. */
export async function playAndLeave(party: Party): Promise<number> {
  let turns = 0;
  for (; !isOver(latestOf(party.tv)); turns++) await playOn(party);
  party.leave();
  return turns;
}

/** Reads each entry once: playing a room's log again would hold up the devices that are timed. */
function answerReader(store: RoomStore, code: string): () => Promise<string> {
  let entriesRead = 0;
  let answer = '';
  return async () => {
    const entries = await store.read(code, entriesRead);
    entriesRead += entries.length;
    for (const entry of entries) if (entry.type === 'dealt') answer = entry.puzzle?.answer ?? '';
    return answer;
  };
}
