import * as v from 'valibot';
import {
  QUICK_SQUARES,
  QuickRound,
  isOver,
  totalOf,
} from '../../../engine/rounds/quick/quick-round';
import { StoredFormat, listOf, wholeNumber } from '../storage/stored-format';

export interface QuickRecord {
  /** The latest round, finished or not. */
  readonly round: QuickRound | null;
  readonly best: number;
  /** The ids of the puzzles solved, the longest ago first. */
  readonly solved: readonly string[];
}

const round = v.object({
  seed: v.string(),
  puzzles: v.array(v.string()),
  scores: v.array(wholeNumber()),
  open: wholeNumber(0, QUICK_SQUARES),
});

export const QUICK: StoredFormat<QuickRecord> = {
  name: 'quick',
  version: 1,
  schema: v.object({ round: v.nullable(round), best: wholeNumber(), solved: listOf(v.string()) }),
  initial: { round: null, best: 0, solved: [] },
};

export function withRound({ best, solved }: QuickRecord, latest: QuickRound): QuickRecord {
  const justSolved = latest.puzzles.filter((_, index) => latest.scores[index] > 0);
  return {
    round: latest,
    best: Math.max(best, isOver(latest) ? totalOf(latest) : 0),
    solved: [...new Set([...solved, ...justSolved])],
  };
}

/** The round here stands, so that a backup cannot give a second look at its rebuses. */
export function mergeQuick(here: QuickRecord, file: QuickRecord): QuickRecord {
  return {
    round: here.round ?? file.round,
    best: Math.max(here.best, file.best),
    solved: [...new Set([...here.solved, ...file.solved])],
  };
}

export function quickLeftOut(merged: QuickRecord, { round }: QuickRecord): string | null {
  const isLost = round && !isOver(round) && round.seed !== merged.round?.seed;
  return isLost ? 'an unfinished quick round, since there is another here' : null;
}
