// A process that plays one room as heavily as the limits allow. Its argument is the server's address.
import { setTimeout } from 'node:timers/promises';
import { range } from '../../../src/engine/numbers';
import { Pack } from '../../../src/engine/packs/pack';
import { ROOM_LIMITS, RoomRequest } from '../../../src/engine/room/protocol';
import { RoomUpdate } from '../../../src/engine/room/room-view';
import { wallView } from '../../../src/engine/rounds/wall/wall-game';
import { partOf } from '../../../src/engine/room/set-up';
import { CONNECTION_LIMITS } from '../../../src/server/rooms/connection-guard';
import { Bot } from '../../rooms/bot';
import { RoomClient } from '../../rooms/client';
import { accepted, isOver } from '../../rooms/party';
import { HARD_GUESSES, HENRY, HardGuess, hardRebuses, largestPack, packOf } from './worst-packs';

const url = process.argv[2];
/** Leaves a connection some messages for setting its room up. */
const BURST = CONNECTION_LIMITS.messagesPerTenSeconds - 20;

class WorstRoom {
  readonly host = new RoomClient(url);
  guests: RoomClient[] = [];
  code = '';

  static async open(people: number): Promise<WorstRoom> {
    const room = new WorstRoom();
    const { code, you } = accepted(await room.host.open());
    room.code = code;
    accepted(await room.host.request({ type: 'name', name: 'Host' }));
    accepted(await room.host.request({ type: 'place', member: you, place: 'host' }));
    for (const index of range(people - 1)) {
      room.guests.push(new RoomClient(url));
      accepted(await room.guests[index].enter(code, `Pupil ${index}`));
    }
    return room;
  }

  get move(): number {
    return this.host.latest?.move ?? 0;
  }

  async start(pack: Pack): Promise<void> {
    accepted(await this.host.start({ pack, ordered: true }));
  }

  /** Gives the seat that may guess. */
  async earnGuess(): Promise<number> {
    const players = this.guests.filter(({ place }) => typeof place === 'number');
    const mayGuess = ({ game }: RoomUpdate): unknown => wallView(game)?.mayGuess;
    await Promise.all(players.map((one) => new Bot(one).playUntil(mayGuess)));
    return (await this.host.until(mayGuess)).game?.turn ?? 0;
  }

  async giveUp(): Promise<void> {
    const intent = { type: 'give-up' } as const;
    accepted(await this.host.request({ type: 'play', after: this.move, seat: 0, intent }));
    await Promise.all(this.guests.map((guest) => guest.until(isOver)));
  }

  close(): void {
    for (const device of [this.host, ...this.guests]) device.close();
  }
}

function guessAt(after: number, seat: number, text: string): RoomRequest {
  return { type: 'play', after, seat, intent: { type: 'guess', text } };
}

/** The host takes each guess back, so that every one is judged. All are sent at once. */
async function guessOverAndOver({ puzzle, guess }: HardGuess, times: number): Promise<void> {
  const room = await WorstRoom.open(3);
  await room.start(packOf([puzzle]));
  const seat = await room.earnGuess();
  const requests = range(times).flatMap((index): RoomRequest[] => [
    guessAt(room.move + 2 * index, seat, guess),
    { type: 'host', after: room.move + 2 * index + 1, intent: { type: 'undo' } },
  ]);
  await Promise.all(requests.map((request) => room.host.request(request).then(accepted)));
  room.close();
}

async function guessOutOfTurn(): Promise<void> {
  const { puzzle, guess } = HARD_GUESSES['optional numbers'];
  const room = await WorstRoom.open(ROOM_LIMITS.people);
  await room.start(packOf([puzzle]));
  await Promise.all(range(BURST).map(() => room.host.request(guessAt(room.move, 0, guess))));
  room.close();
}

async function revealRebuses(people: number): Promise<void> {
  const room = await WorstRoom.open(people);
  await room.start(packOf(rebuses));
  for (let left = rebuses.length; left > 0; left--) {
    await room.giveUp();
    accepted(await room.host.request({ type: 'next', after: room.move }));
  }
  room.close();
}

/** Each device that comes back is sent the whole rebus. */
async function returnTogether(): Promise<void> {
  const room = await WorstRoom.open(ROOM_LIMITS.people);
  await room.start(packOf(rebuses));
  await room.giveUp();
  room.close();
  room.guests = room.guests.map(({ token }) => new RoomClient(url, token));
  await Promise.all(room.guests.map((guest) => guest.enter(room.code).then(accepted)));
  room.close();
}

/** Its parts are sent at once. Once everyone has left, the room is read from the store again. */
async function sendLargestPack(): Promise<void> {
  const room = await WorstRoom.open(3);
  const pack = { ...largestPack(), id: 'largest', edition: '1' };
  const parts = [];
  for (let from = 0; from < pack.puzzles.length; from += parts[parts.length - 1].puzzles.length)
    parts.push(partOf(pack, from));
  await Promise.all(
    parts.map((part) => room.host.request({ type: 'pack-part', part }).then(accepted)),
  );
  accepted(await room.host.request({ type: 'set-up', changes: { pack: pack.id } }));
  accepted(await room.host.request({ type: 'start' }));
  accepted(await room.host.request({ type: 'lobby' }));
  room.close();
  await setTimeout(200);
  const returning = new RoomClient(url, room.host.token);
  accepted(await returning.enter(room.code));
  returning.close();
}

/** The most values that a message can hold. The room refuses so many wordings. */
async function sendDensestParts(): Promise<void> {
  const room = await WorstRoom.open(3);
  const puzzle = {
    ...rebuses[0],
    accepted: Array<string>(ROOM_LIMITS.messageBytes / 3.125).fill(''),
  };
  const part = partOf({ ...packOf([puzzle]), id: 'densest', edition: '1' }, 0);
  await Promise.all(range(40).map(() => room.host.request({ type: 'pack-part', part })));
  room.close();
}

const rebuses = hardRebuses();
const TRIALS: Readonly<Record<string, () => Promise<void>>> = {
  'nothing, for three seconds': () => setTimeout(3000),
  ...Object.fromEntries(
    Object.entries(HARD_GUESSES).map(([name, hard]) => [
      `guesses with ${name}`,
      () => guessOverAndOver(hard, 2),
    ]),
  ),
  [`${BURST / 2} close guesses at once`]: () => guessOverAndOver(HENRY, BURST / 2),
  [`${BURST} guesses out of turn at once`]: guessOutOfTurn,
  'the hardest rebuses': () => revealRebuses(3),
  [`the same, shown to ${ROOM_LIMITS.people} devices`]: () => revealRebuses(ROOM_LIMITS.people),
  [`${ROOM_LIMITS.people} devices return to the heaviest`]: returnTogether,
  'the largest pack': sendLargestPack,
  'the densest parts of a pack': sendDensestParts,
};

for (const [name, trial] of Object.entries(TRIALS)) {
  process.send?.(name);
  await trial();
  await setTimeout(100);
}
process.disconnect();
