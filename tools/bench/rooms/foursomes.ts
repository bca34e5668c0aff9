import { SHOW_RULESETS } from '../../../src/engine/rounds/wall/rulesets/rulesets';
import { RoomStore } from '../../../src/server/rooms/store';
import { Bot } from '../../rooms/bot';
import { RoomClient } from '../../rooms/client';
import { Turn, accepted, takeTurn } from './devices';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];

/** Four bots in a room, who play one game after another. */
export class Party {
  /** How many turns it has taken. */
  turns = 0;

  private readonly bots: Bot[];
  private code = '';
  private entriesRead = 0;
  private answer = '';

  /** They solve once `solvesAt` squares are closed, by looking the answer up in the server's store. */
  constructor(
    readonly devices: RoomClient[],
    private readonly store: RoomStore,
    solvesAt: number,
  ) {
    this.bots = devices.map((device) => new Bot(device, { solvesAt, answer: () => this.lookUp() }));
  }

  get gameIsOver(): boolean {
    return !!this.devices[0].latest?.game?.outcome;
  }

  /** The rooms take the rulesets in turn. */
  async begin(room: number): Promise<void> {
    const [opener, ...guests] = this.devices;
    this.code = (await accepted(opener.open())).code;
    await accepted(opener.request({ type: 'name', name: NAMES[0] }));
    for (const [index, guest] of guests.entries()) {
      await accepted(guest.enter(this.code, NAMES[index + 1]));
    }
    const rules = SHOW_RULESETS[room % SHOW_RULESETS.length].id;
    await accepted(opener.start({ rules }));
    await Promise.all(this.devices.map((device) => device.until(({ game }) => game)));
  }

  async chooseTurn(): Promise<Turn> {
    const update = this.devices[0].latest;
    if (!update?.game) throw new Error('The room has no game.');
    this.turns++;
    if (this.gameIsOver) return { device: 0, request: { type: 'next', after: update.move } };
    const device = update.game.turn;
    const request = await this.bots[device].requestFor(update);
    if (!request) throw new Error(`The bot has no move in the phase “${update.game.phase}”.`);
    return { device, request };
  }

  async playOn(): Promise<void> {
    await takeTurn(this.devices, await this.chooseTurn());
  }

  leave(): void {
    for (const device of this.devices) device.close();
  }

  private async lookUp(): Promise<string> {
    const entries = await this.store.read(this.code, this.entriesRead);
    this.entriesRead += entries.length;
    for (const entry of entries) if (entry.type === 'dealt') this.answer = entry.puzzle.answer;
    return this.answer;
  }
}

/** Plays one game to its end, and leaves. Gives the number of turns. */
export async function playAndLeave(party: Party, room: number): Promise<number> {
  await party.begin(room);
  while (!party.gameIsOver) await party.playOn();
  party.leave();
  return party.turns;
}
