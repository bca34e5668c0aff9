// A set of pairs that was sent as homework, and pupils' tries at it.
import { lookOf } from '../../names';
import { seededRandom } from '../../random';
import { Pack, PackLanguage, languageOf } from '../pack';
import { pairsIn } from '../play/pack-pairs';
import { Confusion, PairsReport, withConfusion } from '../play/pairs';

/** One pupil's way through a set, as far as it had got when it was sent. */
export interface Try {
  /** The same however far it is played on, and new after Start again. */
  readonly id: string;
  readonly name: string;
  /** In milliseconds since 1970, by the pupil's clock. */
  readonly at: number;
  readonly matched: number;
  readonly misses: number;
  /** Those of the misses that were confusions. `confusions` may list only the commonest. */
  readonly mixUps: number;
  readonly confusions: readonly Confusion[];
}

/** All that a report needs, so that it opens where the pack is not. A link holds one with one try. */
export interface Homework extends Omit<PackLanguage, 'exactAccents'> {
  readonly id: string;
  readonly title: string;
  /** The pairs in the set. */
  readonly total: number;
  readonly tries: readonly Try[];
}

export interface Pupil {
  readonly name: string;
  /** The earliest first. */
  readonly tries: readonly Try[];
}

/** The same name and pairs are the same set, whatever message they were sent with. */
export function homeworkId(pack: Pack): string {
  const pairs = pairsIn(pack).map(({ word, meaning }) => JSON.stringify([word, meaning]));
  return hashOf(pack.name, ...pairs.sort());
}

function hashOf(...parts: readonly string[]): string {
  return seededRandom(...parts)
    .below(2 ** 32)
    .toString(36);
}

export function handedIn(
  pack: Pack,
  { total, matched, misses, mixUps, confusions }: PairsReport,
  who: Pick<Try, 'id' | 'name' | 'at'>,
): Homework {
  // A link with a seed may deal everyone the same id.
  const id = hashOf(who.id, who.name);
  const tries = [{ ...who, id, matched, misses, mixUps, confusions }];
  const languages = languageOf({ ...pack, exactAccents: false });
  return { id: homeworkId(pack), title: pack.name, ...languages, total, tries };
}

/** Whether `sent` has anything that `held`, the same try as it is known so far, has not. */
export function isNews(sent: Try, held: Try | undefined): boolean {
  return !held || sent.matched + sent.misses > held.matched + held.misses;
}

/** One for each set, the latest first. A try counts once, as far as it went. */
export function gathered(all: readonly Homework[]): Homework[] {
  const sets = new Map<string, { set: Homework; tries: Map<string, Try> }>();
  for (const set of all) {
    const known = sets.get(set.id) ?? { set, tries: new Map<string, Try>() };
    // Only an altered link differs. A try with more than the total would make its report unreadable.
    const total = Math.max(known.set.total, set.total);
    sets.set(set.id, { ...known, set: { ...known.set, total } });
    for (const one of set.tries) {
      if (isNews(one, known.tries.get(one.id))) known.tries.set(one.id, one);
    }
  }
  return [...sets.values()]
    .map(({ set, tries }) => ({ ...set, tries: [...tries.values()] }))
    .filter(({ tries }) => tries.length)
    .sort((one, other) => latestIn(other) - latestIn(one));
}

export function latestIn({ tries }: Homework): number {
  return tries.reduce((latest, { at }) => Math.max(latest, at), 0);
}

/** In the order of their names. Names that look the same are one pupil's. */
export function pupilsIn({ tries }: Homework): Pupil[] {
  const byName = new Map<string, Try[]>();
  for (const one of [...tries].sort((first, second) => first.at - second.at)) {
    const look = lookOf(one.name);
    byName.set(look, [...(byName.get(look) ?? []), one]);
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...byName.values()]
    .map((own) => ({ name: own[0].name, tries: own }))
    .sort((one, other) => compare(one.name, other.name));
}

/** Over every try, the commonest first. */
export function confusionsIn({ tries }: Homework): Confusion[] {
  const totals = new Map<string, Confusion[]>();
  for (const added of tries.flatMap(({ confusions }) => confusions)) {
    // A class's list is long, so each is compared only with those that have its two words.
    const words = [added.pair.word, added.other.word].sort().join('\n');
    totals.set(words, withConfusion(totals.get(words) ?? [], added));
  }
  return [...totals.values()].flat().sort((one, other) => other.times - one.times);
}
