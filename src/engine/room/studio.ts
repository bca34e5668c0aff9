import { OpenRebus } from '../rebus/open-rebus';
import { Game } from '../rounds/wall/referee';
import { rulesetOf } from '../rounds/wall/rulesets/rulesets';
import { SecretRebus } from '../rebus/secret-rebus';
import { CatalogueEntry } from '../library/catalogue';
import { Random } from '../random';
import { Shape } from '../rebus/art/grid';
import { PausingJudge } from '../rebus/judge/judge';
import { Judge, Puzzle } from '../rebus/puzzle';
import { Series } from './series';

/** What a room needs from the server that runs it: the library, the judge and chance. */
export interface Studio {
  readonly catalogue: readonly CatalogueEntry[];
  /** The words that there are pictures of. */
  readonly vocabulary: ReadonlySet<string>;
  readonly judge: Judge;
  /** The same judge, for a server that has other rooms to look after meanwhile. */
  readonly pausingJudge: PausingJudge;
  /** No player must be able to predict it. */
  readonly random: Random;
  freshId(): string;
  puzzle(id: string): Puzzle;
  rebus(puzzle: Puzzle, shape: Shape): SecretRebus;
  openRebus(puzzle: Puzzle): OpenRebus;
}

export function gameIn({ game, puzzle }: Series, studio: Studio): Game {
  return { ...game, rebus: studio.rebus(puzzle, rulesetOf(game.state.deal).shape) };
}
