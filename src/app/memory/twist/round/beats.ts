import {
  CardFace,
  CardView,
  CardTable,
  CardTurn,
  cardViews,
} from '../../../../engine/side-games/card-table';
import { describeLevel } from '../modes';
import { TwistLevel } from '../../../../engine/side-games/twist';
import { counted } from '../../../../words/wording';
import { RoundOf } from '../../../data/side-games/side-rounds';
import { TwistResult } from '../../../data/side-games/twist-bests';
import { CUES, melody } from '../../../shared/sound/cues';
import { Beat } from '../../../shared/timeline';

export interface TwistScene {
  /** `ready` is the example, before Start. */
  readonly phase: 'ready' | 'call' | 'wait' | 'over';
  readonly cards: readonly CardView<CardFace>[];
  readonly score: number;
  readonly best?: TwistResult;
  readonly newBest: boolean;
  /** The card just turned, for a screen reader. */
  readonly turned: string;
  readonly news: string;
}

export const EMPTY_SCENE: TwistScene = {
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
  table: CardTable<CardFace>,
  level: TwistLevel,
  round: RoundOf<'twist'> | undefined,
  best: TwistResult | undefined,
): TwistScene {
  const { score, up, matched } = table;
  const scene = { ...EMPTY_SCENE, cards: cardViews(table), score, best };
  if (round?.finished)
    return { ...scene, ...resultScene({ score, seconds: round.seconds }, round.newBest) };
  const between = matched.length ? setsLeft(table, level) : `Find ${describeLevel(level)}.`;
  const news = up.length ? cardsWanted(table, level) : between;
  return { ...scene, phase: round ? 'call' : 'ready', news };
}

export function turnBeats(
  { table, outcome, shown }: CardTurn<CardFace>,
  level: TwistLevel,
  readingTime: number,
): Beat<TwistScene>[] {
  const place = shown[shown.length - 1];
  const turned = `Card ${place + 1}: ${table.cards[place].face.label}.`;
  const cards = cardViews(table, shown);
  if (outcome === 'turned') {
    const news = cardsWanted(table, level);
    return [{ show: () => ({ cards, turned, news }), sound: FLICK }];
  }

  const turning: Beat<TwistScene> = {
    show: () => ({ phase: 'wait', cards, turned }),
    sound: FLICK,
    hold: MOVE,
  };
  const left = setsLeft(table, level);
  const resume: Beat<TwistScene> = { show: () => ({ phase: 'call', cards: cardViews(table) }) };
  if (outcome === 'missed') {
    return [
      turning,
      { show: () => ({ news: `No match. ${left}` }), sound: CUES.miss, hold: readingTime },
      resume,
    ];
  }

  const scoring: Beat<TwistScene> = {
    show: ({ score }) => ({
      score: table.score,
      news: `A match! ${table.score - score} points. ${outcome === 'found' ? left : ''}`,
    }),
    sound: CUES.match,
    hold: readingTime / 2,
  };
  if (outcome === 'found') return [turning, scoring, resume];
  return [turning, scoring, { show: () => ({ cards: cardViews(table) }), hold: MOVE }];
}

export function ending(result: TwistResult, best: TwistResult, newBest: boolean): Beat<TwistScene> {
  return { show: () => ({ ...resultScene(result, newBest), best }), sound: CUES.fanfare };
}

function resultScene({ score, seconds }: TwistResult, newBest: boolean): Partial<TwistScene> {
  const news = `${score} points in ${counted(seconds, 'second')}.${newBest ? ' A new best!' : ''}`;
  return { phase: 'over', newBest, turned: '', news };
}

function cardsWanted({ up }: CardTable<CardFace>, { size }: TwistLevel): string {
  return `Find ${size - up.length} more to match.`;
}

function setsLeft({ matched }: CardTable<CardFace>, { sets, size }: TwistLevel): string {
  return `${counted(sets - matched.length / size, size === 2 ? 'pair' : 'set')} left.`;
}
