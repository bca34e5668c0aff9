import { letterSounds } from '../phonetics/letter-sounds';
import { Pronunciation, Sound, isVowel, withoutStress } from '../phonetics/sounds';
import { WordList } from './word-list';

/** The letters' sounds are known only for these. */
const ENGLISH = /^[a-z]+$/;

/** Whether a reader could say this spelling with these sounds. */
export function canBeSaid(spelling: string, sounds: Pronunciation): boolean {
  // After each part of the spelling, how many of the sounds it may have used.
  let reached = [0];
  for (const ways of letterSounds(spelling)) {
    const next = reached.flatMap((at) =>
      ways
        .filter((way) => way.every((sound, index) => passesFor(sound, sounds[at + index])))
        .map((way) => at + way.length),
    );
    reached = [...new Set(next)];
  }
  return reached.includes(sounds.length);
}

/** Whether the misspelling could be said as the word is. */
export function couldSoundLike(typed: string, word: string, { irregular }: WordList): boolean {
  if (!ENGLISH.test(typed + word)) return false;
  const known = irregular.get(word);
  if (known) return canBeSaid(typed, known);
  return canBeSaid(typed, likeliestSounds(word)) || canBeSaid(word, likeliestSounds(typed));
}

/** Whether a reader who knew neither spelling would say both the same. */
export function readsTheSame(one: string, other: string): boolean {
  return ENGLISH.test(one + other) && `${likeliestSounds(one)}` === `${likeliestSounds(other)}`;
}

function likeliestSounds(spelling: string): Pronunciation {
  return letterSounds(spelling).flatMap(([way]) => way);
}

/** Any vowel may be written for a weak one. */
function passesFor(said: Sound, wanted: Sound | undefined): boolean {
  if (!wanted) return false;
  if (wanted === 'AH0' || wanted === 'IH0') return isVowel(said);
  return withoutStress(said) === withoutStress(wanted);
}
