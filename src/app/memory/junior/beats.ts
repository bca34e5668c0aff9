import { pairsFound } from '../../../engine/side-games/junior';
import {
  CardFace,
  CardView,
  CardTable,
  CardTurn,
  cardViews,
} from '../../../engine/side-games/card-table';
import { CUES, melody } from '../../shared/sound/cues';
import { Beat } from '../../shared/timeline';

export interface JuniorScene {
  readonly phase: 'call' | 'wait' | 'over';
  /** None until a round starts. */
  readonly cards: readonly CardView<CardFace>[];
  readonly found: readonly CardFace[];
  readonly message: string;
  readonly cheering: boolean;
}

export const READY: JuniorScene = {
  phase: 'wait',
  cards: [],
  found: [],
  message: '',
  cheering: false,
};

/** The same after any two cards and at any pace, so that a child can learn the rhythm. */
const PAUSE = 1000;
/** Long enough for a card to turn over. */
const TURNING = 350;

const SOUNDS = {
  turn: melody([7], 0, { wave: 'sine', level: 0.25, length: 0.15 }),
  // Softer than the main game's miss, and it rises like a question.
  miss: melody([0, 2], 0.16, { wave: 'sine', level: 0.24, length: 0.4 }),
  hint: melody([19, 24, 19, 24], 0.1, { wave: 'sine', level: 0.16, length: 0.4 }),
  finish: melody([0, 4, 7, 12, 7, 12, 16, 24], 0.13, { wave: 'triangle', level: 0.2, length: 0.7 }),
};

/** `preview` is how long every card shows; 0 for not at all. */
export function openingBeats(table: CardTable<CardFace>, preview: number): Beat<JuniorScene>[] {
  const play = invitation(table);
  if (!preview) return [play];
  const everyCard = table.cards.map((_, place) => place);
  return [
    { show: () => ({ ...READY, cards: cardViews(table) }), hold: TURNING },
    peek(table, everyCard, 'Look and remember!', preview),
    play,
  ];
}

/** `hint` is the pair to show after a miss, if any, and `hintTime` is for how long. */
export function turnBeats(
  { table, outcome, shown }: CardTurn<CardFace>,
  hint: readonly number[],
  hintTime: number,
): Beat<JuniorScene>[] {
  const [first, second] = shown.map((place) => table.cards[place].face.label);
  if (outcome === 'turned') {
    return [{ ...invitation(table), sound: SOUNDS.turn }];
  }
  const turning: Beat<JuniorScene> = {
    show: () => ({ phase: 'wait', cards: cardViews(table, shown) }),
    sound: SOUNDS.turn,
    hold: TURNING,
  };
  if (outcome === 'missed') {
    const message = `That was the ${second}. Try again!`;
    const miss = { show: () => ({ message }), sound: SOUNDS.miss, hold: PAUSE - TURNING };
    if (!hint.length) return [turning, miss, invitation(table)];
    const clue = `Look! The ${first} is on cards ${hint[0] + 1} and ${hint[1] + 1}.`;
    const down = { show: () => ({ cards: cardViews(table) }), hold: TURNING };
    return [turning, miss, down, peek(table, hint, clue, hintTime), invitation(table)];
  }
  const message = `You found the ${first} pair!`;
  const match: Beat<JuniorScene> = {
    show: () => ({ cards: cardViews(table), found: pairsFound(table), message, cheering: true }),
    sound: CUES.match,
    hold: PAUSE - TURNING,
  };
  const ending: Beat<JuniorScene> = {
    show: () => ({ phase: 'over', message: 'You found them all!', cheering: false }),
    sound: SOUNDS.finish,
  };
  return [turning, match, outcome === 'finished' ? ending : invitation(table, message)];
}

/** It names only a picture that is face up, so as to give nothing away. */
function question({ cards, up }: CardTable<CardFace>): string {
  return up.length ? `Where is the other ${cards[up[0]].face.label}?` : 'Find two the same.';
}

function invitation(table: CardTable<CardFace>, message = question(table)): Beat<JuniorScene> {
  const shown = { cards: cardViews(table), found: pairsFound(table), message };
  return { show: () => ({ ...shown, phase: 'call', cheering: false }) };
}

function peek(
  table: CardTable<CardFace>,
  places: readonly number[],
  message: string,
  hold: number,
): Beat<JuniorScene> {
  return { show: () => ({ cards: cardViews(table, places), message }), sound: SOUNDS.hint, hold };
}
