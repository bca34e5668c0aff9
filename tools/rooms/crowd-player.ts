// A scripted player of Everyone plays. It acts on what its own device has been told.
import { setTimeout as sleep } from 'node:timers/promises';
import { Pair, pairMadeBy } from '../../src/engine/packs/play/pairs';
import { squaresOf } from '../../src/engine/rebus/art/grid';
import { Known } from '../../src/engine/room/crowd/news';
import { Accepted, CrowdIntent, RequestOf } from '../../src/engine/room/protocol';
import { RoomRefusal } from '../../src/engine/room/refusals';
import { SMALL_WALL } from '../../src/engine/rounds/race/own-wall';
import { isRace } from '../../src/engine/show/crowd/crowd-show';
import { CrowdView, OwnView } from '../../src/engine/show/crowd/crowd-view';
import { CLOSED_WALL, TurnedSquare, WallView } from '../../src/engine/show/crowd/wall-view';
import { RoomStore } from '../../src/server/rooms/store';
import { RoomClient } from './client';
import { storedRoom } from './server';

export interface Try {
  /** It waits until this many squares are open: in a Race, of its own wall. */
  readonly at: number;
  /** What it types in place of the answer. Where players choose, it takes a wrong choice. */
  readonly wrong?: string;
}

export interface CrowdWits {
  readonly answer: (crowd: CrowdView) => string | Promise<string>;
  /** Its tries in a round, in order. By default, the answer once six squares are open. */
  readonly tries?: (crowd: CrowdView) => readonly Try[];
  /** By default, half of the most. With null it makes none. */
  readonly stake?: (most: number) => number | null;
  /** The words and meanings that it takes to go together, rightly or not. It tries the rest in turn. */
  readonly pairs?: readonly Pair[];
  /** Whether it matches small walls while it waits for the others. */
  readonly encores?: boolean;
  /** Awaited before each move. */
  readonly thinks?: (intent: CrowdIntent) => Promise<unknown>;
  /** Gives a new device with this token, whenever the line drops. */
  readonly redial?: (token: string) => RoomClient;
}

export interface Sent {
  readonly request: RequestOf<'move'>;
  readonly answer: Accepted | RoomRefusal;
  /** More than one if the line dropped or the store failed. */
  readonly sendings: number;
  /** From the first sending to the answer. */
  readonly milliseconds: number;
}

/** Milliseconds. */
const RETRY = 100;

export const isOnPodium = ({ crowd }: Known): boolean => crowd?.phase === 'podium';

export class CrowdPlayer {
  readonly sent: Sent[] = [];
  /** By square, what it has seen on the wall that it is playing. */
  private readonly seen = new Map<number, TurnedSquare>();
  private readonly missed = new Set<string>();
  private wallName = '';
  private left = false;

  constructor(
    public client: RoomClient,
    private readonly wits: CrowdWits,
  ) {}

  /** Rejects if the line drops and it cannot redial, or if a move is refused for anything but coming late. */
  async playUntil(done: (known: Known) => unknown = isOnPodium): Promise<void> {
    while (!this.left && !done(this.client.known)) {
      const { client } = this;
      const { known } = client;
      const request = await this.requestFor(known);
      if (request) {
        await this.wits.thinks?.(request.intent);
        if (await this.insist(request)) continue;
      }
      await this.client.until(() => this.client.known !== known).catch(() => this.comeBack());
    }
  }

  /** It stops playing, and does not come back. */
  leave(): void {
    this.left = true;
    this.client.close();
  }

  /** Null while it has nothing to do. */
  async requestFor({ crowd, own }: Known): Promise<RequestOf<'move'> | null> {
    if (crowd?.phase !== 'play' || crowd.paused || !own?.plays) return null;
    const intent = crowd.takesStakes
      ? this.stake(own)
      : ((await this.answer(crowd, own)) ?? this.call(crowd, own));
    return intent && { type: 'move', dealt: crowd.dealt, after: own.moves, intent };
  }

  private stake({ stake, mostStake }: OwnView): CrowdIntent | null {
    if (stake !== null || mostStake === null) return null;
    const points = this.wits.stake ? this.wits.stake(mostStake) : Math.floor(mostStake / 2);
    return points === null ? null : { type: 'stake', points };
  }

  private async answer(crowd: CrowdView, own: OwnView): Promise<CrowdIntent | null> {
    const tries: readonly Try[] = this.wits.tries?.(crowd) ?? [{ at: 6 }];
    const next = tries.at(own.guesses);
    const open = own.wall?.open ?? crowd.open;
    if (!next || own.finished || own.sitsOut || open.length < next.at) return null;
    const seen = isRace(crowd.kind) ? undefined : open.length;
    if (crowd.answering === 'typing') {
      return { type: 'guess', text: next.wrong ?? (await this.wits.answer(crowd)), seen };
    }
    const choices = own.choices ?? crowd.choices;
    if (!choices) return null;
    const right = choices.indexOf(await this.wits.answer(crowd));
    return { type: 'choose', choice: (right + (next.wrong ? 1 : 0)) % choices.length, seen };
  }

  private call(crowd: CrowdView, own: OwnView): CrowdIntent | null {
    const { encore, wall } = own;
    const squares =
      crowd.kind === 'pairs'
        ? squaresOf(crowd.shape).filter((square) => !crowd.open.includes(square))
        : squaresOf(encore ? SMALL_WALL : crowd.shape);
    if (encore) return this.wits.encores ? this.callOn(encore, squares, crowd) : null;
    if (!isRace(crowd.kind) || wall?.open.length === squares.length) return null;
    return this.callOn(wall ?? CLOSED_WALL, squares, crowd);
  }

  /** A pair that it knows, or else a square that it has not seen, or else two that it has not tried. */
  private callOn({ up, open }: WallView, squares: number[], { id, dealt }: CrowdView): CrowdIntent {
    const { seen, missed } = this;
    const isCleared = open.length === squares.length;
    const name = `${id} ${dealt} ${!!this.client.known.own?.encore}`;
    if (name !== this.wallName || isCleared) [seen, missed].forEach((memory) => memory.clear());
    this.wallName = name;
    if (isCleared) return { type: 'call', square: 1 };
    for (const turned of up) seen.set(turned.square, turned);
    const tryOf = (two: number[]): string => two.sort((one, other) => one - other).join();
    if (up.length === 2) missed.add(tryOf(up.map(({ square }) => square)));
    const first = up.length === 1 ? [up[0].square] : null;
    const closed = squares.filter((square) => !open.includes(square) && !first?.includes(square));
    const partnered = (
      fits: (one: TurnedSquare, other: TurnedSquare) => unknown,
    ): number | undefined =>
      closed.find((square) =>
        (first ?? closed).some((partner) => {
          const [one, other] = [seen.get(square), seen.get(partner)];
          const isNew = square !== partner && !missed.has(tryOf([square, partner]));
          return isNew && one && other && fits(one, other);
        }),
      );
    const square =
      partnered((one, other) =>
        one.card && other.card
          ? pairMadeBy(one.card, other.card, this.wits.pairs ?? [])
          : one.prize?.id === other.prize?.id,
      ) ??
      closed.find((one) => !seen.has(one)) ??
      partnered((one, other) => one.card?.side !== other.card?.side) ??
      closed[0];
    return { type: 'call', square };
  }

  /** Sends it until it is answered, as the page does. Gives whether it was accepted. */
  private async insist(request: RequestOf<'move'>): Promise<boolean> {
    const began = performance.now();
    for (let sendings = 1; !this.left; sendings++) {
      const { client } = this;
      const answer = client.socket.connected && (await client.request(request).catch(() => null));
      if (!answer) {
        await this.comeBack();
      } else if ('refused' in answer && ['unsaved', 'unknown'].includes(answer.cause ?? '')) {
        await sleep(RETRY);
      } else {
        this.sent.push({ request, answer, sendings, milliseconds: performance.now() - began });
        if (!('refused' in answer)) return true;
        if (answer.cause === 'stale' || answer.refused === 'many-calls') return false;
        throw new Error(`${JSON.stringify(request)} was refused: ${answer.refused}`);
      }
    }
    return false;
  }

  private async comeBack(): Promise<void> {
    const { token, welcome, dismissal } = this.client;
    while (!this.left) {
      if (!this.wits.redial || !welcome || dismissal) {
        throw new Error('The line to the room server has dropped.');
      }
      const back = this.wits.redial(token);
      const failed = new Promise<null>((resolve) => {
        back.socket.once('connect_error', () => resolve(null));
      });
      const answer = await Promise.race([back.enter(welcome.code).catch(() => null), failed]);
      if (answer && 'code' in answer && !this.left) {
        this.client = back;
        return;
      }
      back.close();
      if (answer && 'refused' in answer && answer.cause?.startsWith('no-')) {
        throw new Error(`It could not come back: ${answer.refused}`);
      }
      await sleep(RETRY);
    }
  }
}

/** Looks each round's answer up in the store, once for all who share it. */
export function storedAnswers(store: RoomStore, code: string): CrowdWits['answer'] {
  const answers = new Map<string, Promise<string>>();
  const lookUp = async (dealt: number): Promise<string> => {
    const { crowd } = await storedRoom(store, code);
    return (crowd?.played[dealt - 1] ?? crowd?.round)?.state.deal.puzzle.answer ?? '';
  };
  return ({ id, dealt }) => {
    const answer = answers.get(`${id} ${dealt}`) ?? lookUp(dealt);
    answers.set(`${id} ${dealt}`, answer);
    return answer;
  };
}
