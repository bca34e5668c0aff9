import { CUES, melody } from '../../../shared/sound/cues';
import { Beat } from '../../../shared/timeline';
import { counted } from '../../../../engine/wording';
import { CardFace } from '../../cards/card-face';
import { CardView, Table, Turn, viewOf } from '../../../../engine/side-games/table';
import { Level, describeLevel } from '../mode';
import { Result } from '../../../data/side-games/twist-bests';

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

export function openingScene(table: Table<CardFace>, level: Level): Scene {
  return { ...EMPTY_SCENE, cards: viewOf(table), news: `Find ${describeLevel(level)}.` };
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
    const news = `Find ${level.size - shown.length} more to match.`;
    return [{ show: () => ({ cards, turned, news }), sound: FLICK }];
  }

  const turning: Beat<Scene> = {
    show: () => ({ phase: 'wait', cards, turned }),
    sound: FLICK,
    hold: MOVE,
  };
  const left = `${counted(level.sets - table.matched.length / level.size, level.size === 2 ? 'pair' : 'set')} left.`;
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

export function endingBeat(
  { score, seconds }: Result,
  best: Result,
  newBest: boolean,
): Beat<Scene> {
  const news = `${score} points in ${counted(seconds, 'second')}.${newBest ? ' A new best!' : ''}`;
  return { show: () => ({ phase: 'over', best, newBest, turned: '', news }), sound: CUES.fanfare };
}
