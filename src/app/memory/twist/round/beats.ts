import { CardFace, CardView, Table, Turn, viewOf } from '../../../../engine/side-games/table';
import { Level, describeLevel } from '../../../../engine/side-games/twist';
import { counted } from '../../../../words/wording';
import { RoundOf } from '../../../data/side-games/side-rounds';
import { Result } from '../../../data/side-games/twist-bests';
import { CUES, melody } from '../../../shared/sound/cues';
import { Beat } from '../../../shared/timeline';

export interface Scene {
  /** `ready` is the example, before Start. */
  readonly phase: 'ready' | 'call' | 'wait' | 'over';
  readonly cards: readonly CardView<CardFace>[];
  readonly score: number;
  readonly best?: Result;
  readonly newBest: boolean;
  /** The card just turned, for a screen reader. */
  readonly turned: string;
  readonly news: string;
}

export const EMPTY_SCENE: Scene = {
  phase: 'ready',
  cards: [],
  score: 0,
  newBest: false,
  turned: '',
  news: '',
};

/** Milliseconds for a card to turn, or to leave the table. */
const MOVE = 350;
const FLICK = melody([7], 0, { wave: 'triangle', level: 0.3, length: 0.09 });

/** The table at rest: before a round, at its start or where it was left. */
export function standingScene(
  table: Table<CardFace>,
  level: Level,
  round: RoundOf<'twist'> | undefined,
  best: Result | undefined,
): Scene {
  const { score, up, matched } = table;
  const scene = { ...EMPTY_SCENE, cards: viewOf(table), score, best };
  if (round?.finished)
    return { ...scene, ...resultScene({ score, seconds: round.seconds }, round.newBest) };
  const between = matched.length ? setsLeft(table, level) : `Find ${describeLevel(level)}.`;
  const news = up.length ? cardsWanted(table, level) : between;
  return { ...scene, phase: round ? 'call' : 'ready', news };
}

export function turnBeats(
  { table, outcome, shown }: Turn<CardFace>,
  level: Level,
  readingTime: number,
): Beat<Scene>[] {
  const place = shown[shown.length - 1];
  const turned = `Card ${place + 1}: ${table.cards[place].face.label}.`;
  const cards = viewOf(table, shown);
  if (outcome === 'turned') {
    const news = cardsWanted(table, level);
    return [{ show: () => ({ cards, turned, news }), sound: FLICK }];
  }

  const turning: Beat<Scene> = {
    show: () => ({ phase: 'wait', cards, turned }),
    sound: FLICK,
    hold: MOVE,
  };
  const left = setsLeft(table, level);
  const resume: Beat<Scene> = { show: () => ({ phase: 'call', cards: viewOf(table) }) };
  if (outcome === 'missed') {
    return [
      turning,
      { show: () => ({ news: `No match. ${left}` }), sound: CUES.miss, hold: readingTime },
      resume,
    ];
  }

  const scoring: Beat<Scene> = {
    show: ({ score }) => ({
      score: table.score,
      news: `A match! ${table.score - score} points. ${outcome === 'found' ? left : ''}`,
    }),
    sound: CUES.match,
    hold: readingTime / 2,
  };
  if (outcome === 'found') return [turning, scoring, resume];
  return [turning, scoring, { show: () => ({ cards: viewOf(table) }), hold: MOVE }];
}

export function ending(result: Result, best: Result, newBest: boolean): Beat<Scene> {
  return { show: () => ({ ...resultScene(result, newBest), best }), sound: CUES.fanfare };
}

function resultScene({ score, seconds }: Result, newBest: boolean): Partial<Scene> {
  const news = `${score} points in ${counted(seconds, 'second')}.${newBest ? ' A new best!' : ''}`;
  return { phase: 'over', newBest, turned: '', news };
}

function cardsWanted({ up }: Table<CardFace>, { size }: Level): string {
  return `Find ${size - up.length} more to match.`;
}

function setsLeft({ matched }: Table<CardFace>, { sets, size }: Level): string {
  return `${counted(sets - matched.length / size, size === 2 ? 'pair' : 'set')} left.`;
}
