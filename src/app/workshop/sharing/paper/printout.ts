// What a `#/workshop/worksheet` link asks to have printed, as far as its pack allows.
import { ParamMap } from '@angular/router';
import { Pack, PackPuzzle } from '../../../../engine/packs/pack';
import { offerOf, offersPairs, playsPairs } from '../../../../engine/packs/play/pack-offer';
import { pairsIn } from '../../../../engine/packs/play/pack-pairs';
import { Pair } from '../../../../engine/packs/play/pairs';
import { drawnPuzzles } from '../../../../engine/packs/play/playable';
import { photoAlone, photoRebus } from '../../../../engine/rebus/notation';

export type SheetKind = 'puzzles' | 'matching' | 'cards' | 'crib';
/** What a worksheet may add. Each is a parameter of the link. */
export type Extra = 'bank' | 'meanings' | 'names';

/** The most entries that are laid out at once. It fills whole pages of cards and of puzzles. */
export const PART_SIZE = 240;

const MOST_DRAWN_FOR_A_HOST = 60;

export interface Printout {
  readonly pack: Pack;
  readonly kind: SheetKind;
  readonly kinds: readonly SheetKind[];
  /** Those that this worksheet can have or do without. */
  readonly offered: readonly Extra[];
  readonly extras: ReadonlySet<Extra>;
  readonly version: number;
  /** The entries that this kind of sheet can show, and how many of them come before this part. */
  readonly total: number;
  readonly first: number;
  readonly puzzles: readonly PackPuzzle[];
  readonly pairs: readonly Pair[];
  /** The notation of each picture on it. */
  readonly pictures: readonly string[];
}

export function printoutOf(pack: Pack, query: ParamMap): Printout {
  const drawn = drawnPuzzles(pack);
  const ofPairs: SheetKind[] = offersPairs(pack) ? ['matching', 'cards'] : [];
  const kinds: SheetKind[] = ['puzzles', ...ofPairs, 'crib'];
  const usual = playsPairs(offerOf(pack)) ? 'matching' : 'puzzles';
  const kind = kinds.find((one) => one === query.get('sheet')) ?? usual;
  const offered = kind === 'puzzles' ? extrasFor(pack) : [];
  const extras = new Set(offered.filter((extra) => query.get(extra) === '1'));
  if (!drawn.length) extras.add('meanings');

  const isAsked = ({ rebus, hint }: PackPuzzle): boolean =>
    !!rebus || (extras.has('meanings') && !!hint);
  const allPuzzles = kind === 'puzzles' ? pack.puzzles.filter(isAsked) : [];
  const allPairs = ofPairs.includes(kind) ? pairsIn(pack) : [];
  const total = kind === 'crib' ? pack.puzzles.length : allPuzzles.length + allPairs.length;
  const part = Math.min(countIn(query, 'part'), Math.ceil(total / PART_SIZE) || 1);
  const first = (part - 1) * PART_SIZE;
  const puzzles = allPuzzles.slice(first, first + PART_SIZE);
  const pairs = allPairs.slice(first, first + PART_SIZE);

  const shown = kind === 'crib' ? onCribSheet(drawn) : puzzles;
  const pictures = [
    ...shown.flatMap(({ rebus }) => rebus || []),
    ...pairs.flatMap(({ photo }) => (photo ? photoRebus(photo) : [])),
  ];
  const version = countIn(query, 'version');
  return { pack, kind, kinds, offered, extras, version, total, first, puzzles, pairs, pictures };
}

function extrasFor(pack: Pack): Extra[] {
  const drawn = drawnPuzzles(pack);
  const applies: Record<Extra, boolean> = {
    bank: pack.puzzles.length > 1,
    meanings: drawn.length > 0 && pack.puzzles.some(({ hint }) => hint),
    names: drawn.some(({ rebus }) => rebus.includes('[') && !photoAlone(rebus)),
  };
  return (Object.keys(applies) as Extra[]).filter((extra) => applies[extra]);
}

/** A crib sheet is never in parts, so a long one saves paper: it sounds its rebuses out without drawing them. */
function onCribSheet(drawn: readonly PackPuzzle[]): readonly PackPuzzle[] {
  return drawn.length > MOST_DRAWN_FOR_A_HOST
    ? drawn.filter(({ rebus }) => photoAlone(rebus))
    : drawn;
}

function countIn(query: ParamMap, name: string): number {
  const text = query.get(name) ?? '';
  return /^[1-9]\d{0,3}$/.test(text) ? Number(text) : 1;
}
