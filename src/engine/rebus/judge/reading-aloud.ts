import { Pronunciation, Sound, isVowel, withoutStress } from '../phonetics/sounds';

/** For each part of a spelling in turn, the ways it may be said. */
export type ReadAloud = readonly (readonly Pronunciation[])[];

/** Whether a reader could say these parts with these sounds. */
export function canBeSaidAs(parts: ReadAloud, sounds: Pronunciation): boolean {
  // After each part of the spelling, how many of the sounds it may have used.
  let reached = [0];
  for (const ways of parts) {
    const next: number[] = [];
    for (const at of reached) {
      for (const way of ways) {
        const fits = way.every((sound, index) => passesFor(sound, sounds[at + index]));
        if (fits && next.lastIndexOf(at + way.length) < 0) next.push(at + way.length);
      }
    }
    if (next.length === 0) return false;
    reached = next;
  }
  return reached.includes(sounds.length);
}

/** Any vowel may be written for a weak one. */
function passesFor(said: Sound, wanted: Sound | undefined): boolean {
  if (!wanted) return false;
  if (wanted === 'AH0' || wanted === 'IH0') return isVowel(said);
  return (
    said === wanted || (said[0] === wanted[0] && withoutStress(said) === withoutStress(wanted))
  );
}
