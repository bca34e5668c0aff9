import * as v from 'valibot';
import { sum } from '../../../engine/numbers';
import { QUICK_ROUND, QuickRound } from '../../../engine/rounds/quick/quick-round';
import { resultOf } from '../../../engine/show/show';
import { FRESH_TALLY } from '../../../engine/show/standings';
import { StoredFormat, listOf, wholeNumber } from '../storage/stored-format';
import { GameLink } from './game-link';
import { SAVED_SHOW, SavedShow, showOf } from './saved-show';

export interface QuickRecord {
  /** The latest round, finished or not. */
  readonly show: SavedShow | null;
  readonly best: number;
  /** The ids of the puzzles solved, the longest ago first. */
  readonly solved: readonly string[];
}

export const QUICK_LINK: GameLink = { players: ['You'], round: QUICK_ROUND.kind };

/** Version 1 held only how far the round had got. That becomes its deal. */
const FROM_VERSION_1 = v.pipe(
  v.looseObject({ round: v.nullable(v.looseObject({ seed: v.string() })) }),
  v.transform(({ round, ...record }) => ({
    ...record,
    show: round && {
      id: round.seed,
      link: QUICK_LINK,
      gamesBefore: 0,
      tallies: [FRESH_TALLY],
      deal: { ...round, seats: [round] },
      actions: [],
      playedAt: 0,
    },
  })),
);

const QUICK_SHOW = v.pipe(
  SAVED_SHOW,
  v.check(({ link }) => link.round === QUICK_ROUND.kind),
);

export const QUICK: StoredFormat<QuickRecord> = {
  name: 'quick',
  version: 2,
  migrations: { 1: FROM_VERSION_1 },
  schema: v.object({
    show: v.nullable(QUICK_SHOW),
    best: wholeNumber(),
    solved: listOf(v.string()),
  }),
  initial: { show: null, best: 0, solved: [] },
};

interface QuickProgress {
  readonly puzzles: readonly string[];
  readonly scores: readonly number[];
  readonly isOver: boolean;
}

export function quickProgress(saved: SavedShow): QuickProgress {
  const { game } = showOf(saved);
  const { puzzles, seats } = game.state as QuickRound['state'];
  return { puzzles, scores: seats[0].scores, isOver: !!resultOf(game) };
}

export function withQuickShow({ best, solved }: QuickRecord, show: SavedShow): QuickRecord {
  const { puzzles, scores, isOver } = quickProgress(show);
  const justSolved = puzzles.filter((_, index) => scores[index] > 0);
  return {
    show,
    best: Math.max(best, isOver ? sum(scores) : 0),
    solved: [...new Set([...solved, ...justSolved])],
  };
}

/** The round here stands, so that a backup cannot give a second look at its rebuses. */
export function mergeQuick(here: QuickRecord, file: QuickRecord): QuickRecord {
  return {
    show: here.show ?? file.show,
    best: Math.max(here.best, file.best),
    solved: [...new Set([...here.solved, ...file.solved])],
  };
}

export function quickLeftOut(merged: QuickRecord, { show }: QuickRecord): string | null {
  const isLost = show && !quickProgress(show).isOver && show.id !== merged.show?.id;
  return isLost ? 'an unfinished quick round, since there is another here' : null;
}
