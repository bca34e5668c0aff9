// A model of a person in the show that everyone plays. Its figures are assumed, not measured.
import { Random } from '../../../src/engine/random';
import { Shape, squareCount, squaresOf } from '../../../src/engine/rebus/art/grid';
import { Difficulty, Puzzle, Verdict } from '../../../src/engine/rebus/puzzle';
import { RequestOf } from '../../../src/engine/room/protocol';
import { CommonView } from '../../../src/engine/rounds/crowd-round';
import { SMALL_WALL } from '../../../src/engine/rounds/race/own-wall';
import { roll } from '../../../src/engine/rounds/wall/computer/skills';
import { OwnView } from '../../../src/engine/show/crowd/crowd-view';
import { WallView } from '../../../src/engine/show/crowd/wall-view';

/** For the weakest player, and for the strongest. */
type Span = readonly [number, number];

const CHANCE_TO_SOLVE: Span = [0.35, 0.95];
const SHARE_NEEDED: Span = [0.9, 0.4];
const SECONDS_A_LETTER: Span = [0.7, 0.2];
const SECONDS_A_TAP: Span = [1.6, 0.6];
const CHANCE_TO_REMEMBER: Span = [0.5, 0.95];
/** That a wrong answer comes to mind, at each square or tap once a third of the rebus shows. */
const CHANCE_OF_HUNCH: Span = [0.08, 0.02];

/** Added to the share of the rebus that is needed, and taken from the chance to solve it. */
const HARDNESS: Readonly<Record<Difficulty, number>> = { easy: -0.1, medium: 0, hard: 0.15 };
const CHANCE = { neverSolves: 0.1, misspells: 0.1, recognises: 0.5, forgetsToStake: 0.05 };

/** Each gives a stake from the player's own points and those of the best of the others. */
const WAYS_OF_STAKING: readonly ((own: number, rival: number) => number)[] = [
  () => Infinity,
  (own) => own / 2,
  (own) => own / 10,
  (own, rival) => (own > rival ? 2 * rival - own + 1 : Infinity),
];

export interface Sight {
  readonly common: CommonView;
  readonly own: OwnView;
  readonly isRace: boolean;
}

export interface Plan {
  readonly seconds: number;
  readonly intent: RequestOf<'move'>['intent'];
  readonly verdict?: Verdict;
}

export class Player {
  /** Each from 0 to 1. */
  private readonly wit: number;
  private readonly deftness: number;
  private readonly neverSolves: boolean;
  private readonly staking: (typeof WAYS_OF_STAKING)[number];

  private puzzle = { answer: '', isChosen: false, shareNeeded: Infinity, rival: 0, stakes: true };
  /** The prize on each square of the wall that it is matching. */
  private readonly memory = new Map<number, string>();

  constructor(private readonly random: Random) {
    this.wit = roll(random);
    this.deftness = (this.wit + roll(random)) / 2;
    this.neverSolves = this.happens(CHANCE.neverSolves);
    this.staking = random.pick(WAYS_OF_STAKING);
  }

  /** `rival` is the best of the others' points. */
  meet({ answer, difficulty }: Puzzle, isChosen: boolean, rival: number): void {
    const hardness = HARDNESS[difficulty];
    const solves = !this.neverSolves && this.happens(along(CHANCE_TO_SOLVE, this.wit) - hardness);
    const share = along(SHARE_NEEDED, this.wit) + hardness + this.within([-0.2, 0.2]);
    const shareNeeded = solves ? Math.min(1, share) : Infinity;
    const stakes = !this.happens(CHANCE.forgetsToStake);
    this.puzzle = { answer, isChosen, shareNeeded, rival, stakes };
    this.memory.clear();
  }

  /** Null if it waits for the wall or the clock to move on. */
  plan(sight: Sight): Plan | null {
    const { common, own, isRace } = sight;
    if (common.takesStakes) return this.stake(own);
    if (own.encore) return this.call(own.encore, SMALL_WALL);
    const shown = shareShown(sight);
    const answer = own.finished || own.sitsOut ? null : this.answer(sight, shown);
    if (answer || !isRace || shown === 1) return answer;
    return this.call(own.wall ?? { up: [], open: [] }, common.shape);
  }

  private stake({ stake, points, mostStake }: OwnView): Plan | null {
    if (stake !== null || !this.puzzle.stakes) return null;
    const wanted = Math.max(0, Math.round(this.staking(points, this.puzzle.rival)));
    const intent = { type: 'stake', points: Math.min(wanted, mostStake ?? 0) } as const;
    return { seconds: this.within([3, 15]), intent };
  }

  private answer({ common, own }: Sight, shown: number): Plan | null {
    const { answer, isChosen, shareNeeded } = this.puzzle;
    const knows = shown >= shareNeeded;
    const hasHunch = shown >= 1 / 3 && this.happens(along(CHANCE_OF_HUNCH, this.wit));
    if (!isChosen) return knows || hasHunch ? this.typed(knows, own) : null;
    const choices = own.choices ?? common.choices;
    const isLastChance = shown === 1 || (common.secondsLeft ?? Infinity) <= 10;
    if (!choices || !(knows || hasHunch || isLastChance)) return null;
    const isSure = knows || (isLastChance && !this.neverSolves && this.happens(CHANCE.recognises));
    const choice = isSure ? choices.indexOf(answer) : this.random.below(choices.length);
    return { seconds: this.within([2, 6]), intent: { type: 'choose', choice } };
  }

  private typed(knows: boolean, own: OwnView): Plan {
    const { answer } = this.puzzle;
    const typing = own.verdict === 'close' ? 3 : answer.length;
    const verdict = !knows ? 'wrong' : this.happens(CHANCE.misspells) ? 'close' : 'right';
    return {
      seconds: this.within([1, 3]) + typing * along(SECONDS_A_LETTER, this.deftness),
      intent: {
        type: 'guess',
        text: verdict === 'right' ? answer : [...answer].reverse().join(''),
      },
      verdict,
    };
  }

  /** A remembered pair or partner if there is one, or else a square that it knows nothing of. */
  private call({ up, open }: WallView, shape: Shape): Plan {
    const { memory } = this;
    const squares = squaresOf(shape);
    const isFresh = open.length === squares.length || !up.length;
    const first = up.length === 1 ? up[0] : null;
    const last = up.at(-1);
    if (isFresh) memory.clear();
    else if (last && this.happens(along(CHANCE_TO_REMEMBER, this.deftness))) {
      memory.set(last.square, last.prize?.id ?? '');
    }
    const closed = squares.filter(
      (one) => isFresh || !(open.includes(one) || one === first?.square),
    );
    const holding = (prize?: string): number[] => closed.filter((one) => memory.get(one) === prize);
    const known = first
      ? holding(first.prize?.id ?? '')
      : [...memory.values()].map(holding).find((pair) => pair.length === 2);
    const square = this.random.pick([known, holding()].find((some) => some?.length) ?? closed);
    const seconds = along(SECONDS_A_TAP, this.deftness) * this.within([0.7, 1.3]);
    return { seconds, intent: { type: 'call', square } };
  }

  private happens(chance: number): boolean {
    return roll(this.random) < chance;
  }

  private within(span: Span): number {
    return along(span, roll(this.random));
  }
}

export function shareShown({ common, own }: Sight): number {
  const isMatching = own.finished || !common.open.length;
  return ((isMatching && own.wall) || common).open.length / squareCount(common.shape);
}

function along([from, to]: Span, share: number): number {
  return from + (to - from) * share;
}
