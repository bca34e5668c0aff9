import * as v from 'valibot';

const [text, count] = [v.string(), v.number()];
const [maybeText, marks] = [v.optional(text), v.array(text)];

export const PAIR = v.object({ word: text, meaning: text, photo: maybeText });
export const CONFUSION = v.object({ pair: PAIR, other: PAIR, times: count });

export const CARD = v.object({
  side: v.picklist(['word', 'meaning']),
  text,
  photo: maybeText,
  language: maybeText,
});

export const DEALT_PAIRS = v.object({
  list: v.array(PAIR),
  due: count,
  done: count,
  total: count,
  behind: v.optional(PAIR),
  mustClear: v.optional(v.boolean()),
  before: v.object({
    id: text,
    walls: count,
    misses: count,
    mixUps: count,
    confusions: v.array(CONFUSION),
    matched: marks,
    left: marks,
    missed: marks,
    puzzles: marks,
  }),
});
