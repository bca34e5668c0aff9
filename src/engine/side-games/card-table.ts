import { sum } from '../numbers';

/** The front of a card. */
export interface CardFace {
  /** What a screen reader says. */
  readonly label: string;
  /** The address of a square image, such as a drawing. */
  readonly image?: string;
  /** The word of a library picture, in place of an image. */
  readonly picture?: string;
  /** A word or a sum, for a card with no image. */
  readonly text?: string;
}

/** Cards with equal values form a set. What a face is, the rules never ask. */
export interface Card<Face> {
  readonly value: string;
  readonly face: Face;
}

/** Cards are known by their place on the table, counting from 0. */
export interface CardTable<Face> {
  readonly cards: readonly Card<Face>[];
  /** The part of a set that has been turned so far. */
  readonly up: readonly number[];
  readonly matched: readonly number[];
  /** How often each card has been turned up and back again. */
  readonly sightings: readonly number[];
  readonly score: number;
  readonly missesRunning: number;
}

export interface CardTurn<Face> {
  readonly table: CardTable<Face>;
  readonly outcome: 'turned' | 'missed' | 'found' | 'finished';
  /** All the cards that were up, the one just turned last. */
  readonly shown: readonly number[];
}

export type CardView<Face> =
  { readonly side: 'down' } | { readonly side: 'up' | 'matched'; readonly face: Face };

export function layTable<Face>(cards: readonly Card<Face>[]): CardTable<Face> {
  return { cards, up: [], matched: [], sightings: cards.map(() => 0), score: 0, missesRunning: 0 };
}

/** Null if that card cannot be turned. */
export function turnCard<Face>(table: CardTable<Face>, place: number): CardTurn<Face> | null {
  const { cards, up, matched, sightings } = table;
  if (!cards[place] || up.includes(place) || matched.includes(place)) return null;
  const shown = [...up, place];
  const { value } = cards[shown[0]];

  if (cards[place].value !== value) {
    const seen = sightings.map((count, card) => count + Number(shown.includes(card)));
    const missed = { ...table, up: [], sightings: seen, missesRunning: table.missesRunning + 1 };
    return { table: missed, outcome: 'missed', shown };
  }
  if (shown.length < cards.filter((card) => card.value === value).length) {
    return { table: { ...table, up: shown }, outcome: 'turned', shown };
  }
  const score = table.score + sum(shown.map((card) => cardScore(sightings[card])));
  const found = { ...table, up: [], matched: [...matched, ...shown], score, missesRunning: 0 };
  return {
    table: found,
    outcome: found.matched.length === cards.length ? 'finished' : 'found',
    shown,
  };
}

/** The table once these cards have been turned, in order. */
export function replayTurns<Face>(
  table: CardTable<Face>,
  places: readonly number[],
): CardTable<Face> {
  return places.reduce((before, place) => turnCard(before, place)?.table ?? before, table);
}

/** One earlier look is free; each further one costs 2. */
export function cardScore(sightings: number): number {
  return Math.max(0, 10 - 2 * Math.max(0, sightings - 1));
}

/** What can be seen of each card. `alsoUp` are cards held up for a moment by the game. */
export function cardViews<Face>(
  table: CardTable<Face>,
  alsoUp: readonly number[] = [],
): CardView<Face>[] {
  return table.cards.map(({ face }, place) => {
    if (table.up.includes(place) || alsoUp.includes(place)) return { side: 'up', face };
    return table.matched.includes(place) ? { side: 'matched', face } : { side: 'down' };
  });
}
