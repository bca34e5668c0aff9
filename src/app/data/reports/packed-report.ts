// A report as it is stored: its JSON, gzipped, in Base64.
import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { PAIR } from '../../../engine/packs/play/pairs-schemas';
import { ShowReport } from '../../../engine/show/crowd/report';
import { Schema, numberWithin, wholeNumber } from '../storage/stored-format';

/** Milliseconds since 1970, as far as a `Date` reaches. */
export const MOMENT = numberWithin(0, 8.64e15);

const puzzle = v.object({
  round: v.picklist(['reveal', 'race', 'pairs', 'final', 'tie-break']),
  answer: v.string(),
  language: v.optional(v.string()),
  category: v.string(),
  squares: wholeNumber(1),
  cutShort: v.boolean(),
  pairs: v.optional(v.array(PAIR)),
});

const result = v.object({
  points: v.number(),
  solved: v.nullable(v.object({ seconds: v.number(), open: v.number(), text: v.string() })),
  guesses: v.array(v.string()),
  stake: v.optional(v.number()),
  matched: v.optional(v.array(wholeNumber())),
  mixUps: v.optional(v.array(v.tuple([wholeNumber(), wholeNumber()]))),
});

const person = v.object({
  name: v.string(),
  madeUpName: v.optional(v.string()),
  team: v.optional(wholeNumber()),
  points: v.number(),
  place: v.number(),
  results: v.array(v.nullable(result)),
});

const REPORT: Schema<ShowReport> = v.object({
  id: v.string(),
  at: MOMENT,
  title: v.string(),
  answering: v.picklist(['typing', 'choosing']),
  puzzles: v.array(puzzle),
  people: v.array(person),
  teams: v.array(v.object({ name: v.string(), points: v.number(), place: v.number() })),
  list: v.optional(
    v.object({
      total: wholeNumber(),
      language: v.optional(v.string()),
      meaningLanguage: v.optional(v.string()),
    }),
  ),
});

export function packReport(report: ShowReport): string {
  // With no time in the header, the same report always gives the same text.
  return btoa(strFromU8(gzipSync(strToU8(JSON.stringify(report)), { mtime: 0 }), true));
}

/** Null if it is damaged. */
export function unpackReport(packed: string): ShowReport | null {
  try {
    return v.parse(REPORT, JSON.parse(strFromU8(gunzipSync(strToU8(atob(packed), true)))));
  } catch {
    return null;
  }
}
