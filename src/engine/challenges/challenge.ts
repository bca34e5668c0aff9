import { Deal, GameState, matchKey, outcomeOf } from '../rounds/wall/state';
import { Puzzle } from '../rebus/puzzle';

export interface ChallengeScore {
  readonly solved: boolean;
  readonly turns: number;
  readonly hints: number;
}

export interface Contender {
  readonly name: string;
  /** Null for someone who met the puzzle in a game whose score cannot be compared. */
  readonly score: ChallengeScore | null;
}

/** A solo wall and its puzzle. */
export interface Wall {
  readonly deal: Deal;
  readonly puzzle: Puzzle;
}

export interface Challenge extends Wall {
  readonly sender: Contender;
  /** Only on its way back. */
  readonly reply?: Contender;
}

export function scoreOf(state: GameState): ChallengeScore {
  return { solved: outcomeOf(state) === 'won', turns: state.turnsTaken, hints: state.hints.length };
}

/**
 * Solving beats not solving; then the fewer turns win, and then the fewer hints. Null for a tie, and
 * if either has no score.
 */
export function betterOf(one: Contender, other: Contender): Contender | null {
  const [ours, theirs] = [one.score, other.score];
  if (!ours || !theirs || (!ours.solved && !theirs.solved)) return null;
  const lead =
    Number(ours.solved) - Number(theirs.solved) ||
    theirs.turns - ours.turns ||
    theirs.hints - ours.hints;
  if (lead === 0) return null;
  return lead > 0 ? one : other;
}

/** Whether someone who has played one would know the other. */
export function sameWall(one: Wall, other: Wall): boolean {
  const layout = ({ deal, puzzle }: Wall): string =>
    JSON.stringify([deal.rules, deal.squares.map(matchKey), puzzle.answer, puzzle.rebus]);
  return layout(one) === layout(other);
}
