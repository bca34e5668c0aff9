import * as v from 'valibot';
import { ROLES, SEPARATORS, Separator } from '../../../engine/packs/import/choices';
import { DECISIONS } from '../../../engine/packs/import/doubts/doubt';
import { StoredFormat, recordOf, wholeNumber } from '../storage/stored-format';

const choices = v.partial(
  v.object({
    separator: v.picklist(Object.keys(SEPARATORS) as Separator[]),
    header: wholeNumber(),
    columns: v.pipe(v.array(v.picklist(ROLES)), v.readonly()),
    sheet: wholeNumber(1),
    encoding: v.string(),
    language: v.string(),
    meaningLanguage: v.string(),
    decisions: v.pipe(v.record(v.string(), v.optional(v.picklist(DECISIONS))), v.readonly()),
  }),
);
const prize = v.object({ name: v.string(), cents: v.number(), photo: v.optional(v.string()) });
const prizes = v.pipe(v.array(prize), v.readonly());
const word = v.object({ word: v.string(), meaning: v.string() });
const photo = v.object({ id: v.string(), answer: v.string(), description: v.string() });

const typed = v.partial(
  v.object({
    list: v.string(),
    /** The open preview. It is of the list, unless it has a file's name, size and date. */
    preview: v.object({ file: v.optional(v.string()), choices }),
    /** What has been chosen for the pack that the list will make. */
    listPack: v.partial(v.object({ name: v.string(), exactAccents: v.boolean() })),
    /** Those that are stored, but in no pack yet. */
    photos: v.pipe(v.array(photo), v.readonly()),
    photosName: v.string(),
    newWord: word,
    editedWord: v.object({ ...word.entries, was: v.string() }),
    /** With the prizes that were showing when the typing began. */
    prizes: v.object({ text: v.string(), before: prizes }),
    /** `about` is the answer of the one puzzle that it was written for, or '' for a pack. */
    greeting: v.object({ about: v.string(), sender: v.string(), message: v.string() }),
  }),
);

export type UnsavedWork = v.InferOutput<typeof typed>;
export type WaitingPhoto = v.InferOutput<typeof photo>;
export type TypedWord = v.InferOutput<typeof word>;

/** What is typed in the workshop and not yet saved: by a pack's id, or under '' outside any pack. */
export const UNSAVED: StoredFormat<Readonly<Record<string, UnsavedWork>>> = {
  name: 'unsaved',
  version: 2,
  // Version 1 differs only in that it has no photos, words, languages or new packs.
  migrations: { 1: v.unknown() },
  schema: recordOf(v.string(), typed),
  initial: {},
};

type Unsaved = typeof UNSAVED.initial;

export function mergeUnsaved(here: Unsaved, file: Unsaved): Unsaved {
  return {
    ...here,
    ...Object.fromEntries(Object.entries(file).filter(([place]) => !(place in here))),
  };
}

export function unsavedLeftOut(merged: Unsaved, file: Unsaved): string | null {
  const isHeld = ([place, parts]: [string, UnsavedWork]): boolean =>
    JSON.stringify(merged[place]) === JSON.stringify(parts);
  return Object.entries(file).every(isHeld)
    ? null
    : 'unsaved typing from the workshop, since there is other typing here';
}
