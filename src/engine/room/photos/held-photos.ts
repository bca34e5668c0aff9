// What a room knows of its photos. Their pixels are stored beside its entries, and never folded.
import { Pack } from '../../packs/pack';
import { offerOf } from '../../packs/play/pack-offer';
import { pairsIn } from '../../packs/play/pack-pairs';
import { Box } from '../../rebus/art/grid';
import { photosBehind } from '../../rebus/notation';

/**
 * What is sent as one: the tiles of a rebus, named by its notation, or the small whole copy of a
 * photo, named by `@` and its id.
 */
export type Subject = string;

export interface HeldSubject {
  /** How many JPEGs have arrived, of how many, and their size in Base64. */
  readonly held: number;
  readonly size: number;
  readonly bytes: number;
  /** The indexes of the entries that they are attached to. */
  readonly entries: readonly number[];
  /** By photo. */
  readonly descriptions: Readonly<Record<string, string>>;
}

export interface HeldPhotos {
  readonly photos: ReadonlyMap<Subject, HeldSubject>;
  readonly photoBytes: number;
}

/** `held` is how many JPEGs the subject has with this part, and `bytes` is this part's own. */
export interface PhotoEntry extends Omit<HeldSubject, 'entries'> {
  readonly type: 'photo-part';
  readonly subject: Subject;
}

/** What is attached to an entry: JPEGs in Base64, each under `placeOf` its tile, or `WHOLE_COPY`. */
export type Pixels = Readonly<Record<string, string>>;

export const WHOLE_COPY = 'whole';
export const NO_PHOTOS: HeldPhotos = { photos: new Map(), photoBytes: 0 };

/** A tile is found by its whole box, so that a change of layout can never show the wrong part. */
export function placeOf({ x, y, width, height }: Box): string {
  return [x, y, width, height].join();
}

export function copyOf(photo: string): Subject {
  return `@${photo}`;
}

/** The id of the photo, if the subject is its small copy. A prize's drawing is named the same way. */
export function photoCopiedIn(subject: Subject): string | undefined {
  return subject.startsWith('@') ? subject.slice(1) : undefined;
}

export function withPhotoPart(before: HeldPhotos, entry: PhotoEntry, index: number): HeldPhotos {
  const { subject, held, size, bytes, descriptions } = entry;
  const earlier = before.photos.get(subject);
  const entries = [...(earlier?.entries ?? []), index];
  const after = { held, size, bytes: bytes + (earlier?.bytes ?? 0), entries, descriptions };
  return {
    photos: new Map(before.photos).set(subject, after),
    photoBytes: before.photoBytes + bytes,
  };
}

/** The lobby asks at each arrival. */
const subjects = new WeakMap<Pack, readonly Subject[]>();

/** All that a room needs to play a pack in any way. A page and a server list them alike. */
export function subjectsOf(pack: Pack): readonly Subject[] {
  const known = subjects.get(pack);
  if (known) return known;
  const rebuses = pack.puzzles.map(({ rebus }) => rebus);
  const cards = offerOf(pack).pairs ? pairsIn(pack) : [];
  const all = new Set([
    ...rebuses.filter((rebus) => photosBehind(rebus).length),
    ...[...cards, ...pack.prizes].flatMap(({ photo }) => (photo ? copyOf(photo) : [])),
  ]);
  subjects.set(pack, [...all]);
  return [...all];
}

/** The places in `subjectsOf` of those that have not all arrived. */
export function missingFrom({ photos }: HeldPhotos, pack: Pack): number[] {
  return subjectsOf(pack).flatMap((subject, place) => {
    const { held = 0, size } = photos.get(subject) ?? {};
    return held === size ? [] : place;
  });
}
