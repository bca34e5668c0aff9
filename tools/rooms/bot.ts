import { GameEvent, Intent, matchKey } from '../../src/engine/rounds/wall/state';
import { Seat } from '../../src/engine/seats';
import { CAR_ROUND, CarEvent, CarView } from '../../src/engine/rounds/car/car-round';
import {
  DOUBLE_PLAY,
  DoublePlay,
  DoublePlayView,
} from '../../src/engine/rounds/double-play/double-play';
import { WallView, wallView } from '../../src/engine/rounds/wall/wall-game';
import { RequestOf, RoomRequest } from '../../src/engine/room/protocol';
import { RoomGameView, RoomUpdate } from '../../src/engine/room/room-view';
import { RoomClient } from './client';

export interface Wits {
  /** Gives what to say for the puzzle in play. Without it the bot never solves. */
  readonly answer?: () => string | Promise<string>;
  /** It guesses or buzzes once no more than this many squares are closed. */
  readonly solvesAt?: number;
}

type Squares = readonly { readonly face: string }[];

/** Plays its device's seat with legal moves, and remembers every square that it has seen. */
export class Bot {
  /** By square, what it matches. */
  private readonly seen = new Map<number, string>();
  private board = '';
  private cued = -1;

  constructor(
    readonly client: RoomClient,
    private readonly wits: Wits = {},
  ) {
    client.socket.on('update', (update) => this.watch(update));
  }

  /** Rejects if the line drops, or if a move is refused for anything but coming late. */
  async playUntil(done: (update: RoomUpdate) => unknown): Promise<RoomUpdate> {
    const { client } = this;
    for (let last: RoomUpdate | undefined; ;) {
      const update = await client.until((latest) => latest !== last);
      if (done(update)) return update;
      last = update;
      const request = await this.requestFor(update);
      const answer = request && (await client.request(request));
      if (answer && 'refused' in answer && answer.cause !== 'stale') {
        throw new Error(`${JSON.stringify(request)} was refused: ${answer.refused}`);
      }
    }
  }

  /** Null while it is for someone else to act. */
  async requestFor(update: RoomUpdate): Promise<RoomRequest | null> {
    const { move: after, game, pause, awaitsCue } = update;
    const { place: seat, people } = this.client;
    if (game && !pause && typeof seat === 'number' && !people?.seats[seat].computer) {
      const intent = await this.intent(game, seat);
      if (intent) return { type: 'play', after, seat, intent };
    }
    if (!awaitsCue || this.cued === after) return null;
    this.cued = after;
    return { type: 'cue', after };
  }

  private async intent(
    game: RoomGameView,
    seat: Seat,
  ): Promise<RequestOf<'play'>['intent'] | null> {
    const wall = wallView(game);
    if (wall) return this.atWall(wall, seat);
    if (game.turn !== seat) return null;
    if (game.kind === CAR_ROUND.kind) return this.inCarRound(game as RoomGameView & CarView);
    if (game.kind === DOUBLE_PLAY.kind)
      return this.inDoublePlay(game as RoomGameView & DoublePlayView);
    return null;
  }

  private async atWall(game: WallView, seat: Seat): Promise<Intent | null> {
    const { answer, solvesAt = 0 } = this.wits;
    const solves = answer && (game.phase === 'final' || game.unmatched <= solvesAt);
    if (game.speed?.wall === 'running') {
      return solves && !game.speed.shutOut.includes(seat) ? { type: 'buzz' } : null;
    }
    if (game.outcome || game.turn !== seat) return null;
    if (game.speed?.wall === 'ready') return { type: 'speed' };
    if (game.transfer) return transferIn(game, game.transfer);
    if (game.mayUse) return { type: 'use', token: game.mayUse };
    if (game.mayGuess && solves) return { type: 'guess', text: await answer() };
    if (game.phase === 'final' || game.speed) return { type: game.mayPass ? 'pass' : 'give-up' };
    return this.call(game.squares);
  }

  private inCarRound({ outcome, status, squares }: CarView): Intent | { type: 'start' } | null {
    if (outcome) return null;
    return status === 'running' ? this.call(squares) : { type: 'start' };
  }

  private async inDoublePlay(view: DoublePlayView): Promise<DoublePlay['intent'] | null> {
    if (view.outcome) return null;
    if (view.phase === 'running') return { type: 'solve' };
    if (view.phase !== 'answering') return { type: 'start' };
    const text = await this.wits.answer?.();
    return text === undefined ? { type: 'give-up' } : { type: 'guess', text };
  }

  /** A pair that it knows, or else a square that it has not seen. */
  private call(squares: Squares): Extract<Intent, { type: 'call' }> {
    const { seen } = this;
    const showing = (wanted: string): number[] =>
      squares.flatMap(({ face }, index) => (face === wanted ? index + 1 : []));
    const [closed, up] = [showing('number'), showing('prize')];
    const partners = up.length ? up : closed;
    const paired = closed.find(
      (one) =>
        seen.has(one) &&
        partners.some((other) => other !== one && seen.get(other) === seen.get(one)),
    );
    const unseen = closed.find((one) => !seen.has(one));
    const wild = closed.find((one) => seen.get(one) === 'wild');
    return { type: 'call', square: paired ?? unseen ?? wild ?? closed[0] };
  }

  private watch({ game, events }: RoomUpdate): void {
    const board = `${game?.gameId} ${game?.kind}`;
    if (board !== this.board) this.seen.clear();
    this.board = board;
    if (game?.kind === CAR_ROUND.kind) {
      const shown = (events as CarEvent[]).flatMap((event) =>
        'shown' in event ? event.shown : [],
      );
      for (const { square, car } of shown) this.seen.set(square, car);
    } else if (wallView(game)) {
      for (const event of events as GameEvent[]) {
        if (event.type === 'called') this.seen.set(event.square, matchKey(event.content));
      }
    }
  }
}

function transferIn({ racks }: WallView, due: NonNullable<WallView['transfer']>): Intent {
  const from = due.from.find((seat) => racks[seat].prizes.length) ?? due.from[0];
  return { type: 'transfer', prize: racks[from].prizes[0].id, from, to: due.to[0] };
}
