import { Sound, gapCost, isVowel, swapCost } from '../phonetics/sounds';
import { SoundTree, Token } from './inventory';
import { Phrase, Span, startsWord } from './phrase';

/** A token that can stand for some of a phrase's sounds. */
export interface Match extends Span {
  readonly token: Token;
  /** The difference in sound, as the checker counts it. */
  readonly error: number;
  /** The same difference, weighted by how much it misleads a reader. */
  readonly strain: number;
}

export const CLOSE = 1.05;
export const LOOSE = 1.6;

// Readers recognise a word by its stressed vowel and its first sound.
const OTHER_STRESSED_VOWEL = 0.4;
const FIRST_SOUND = 1.5;
const BARELY_HEARD = 0.1;
const NEAR_CONSONANT = 0.4;
const FAR_SOUND = 1.5;
const STRAY_SOUND = 1.35;
const LONG_VOWELS = new Set(['IY', 'EY', 'AY', 'OW', 'UW', 'AW', 'OY']);
const LONG_FOR_WEAK = 0.25;
/** "Gr" + "hand" runs together more easily than the checker allows for. */
const SILENT_H = 0.6;
/** So does "hat" + "pea". */
const SWALLOWED_T = 0.7;
const STOPS = new Set(['P', 'B', 'K', 'G']);

/** Every token that starts at `start` and differs by at most `limit`, with at most one gap. */
export function matchesAt(phrase: Phrase, start: number, root: SoundTree, limit: number): Match[] {
  const { sounds } = phrase;
  const best = new Map<string, Match>();
  const opensWord = startsWord(phrase, start);

  const walk = (tree: SoundTree, at: number, error: number, strain: number, gap: boolean): void => {
    if (error > limit) return;
    for (const token of at > start ? tree.tokens : []) {
      const key = `${token.text} ${at}`;
      if (strain < (best.get(key)?.strain ?? Infinity)) {
        best.set(key, { token, start, end: at, error, strain });
      }
    }
    const wanted = sounds.at(at);
    for (const [sound, branch] of tree.branches) {
      if (wanted) {
        const cost = swapCost(sound, wanted);
        walk(branch, at + 1, error + cost, strain + swapStrain(phrase, at, sound, cost), gap);
      }
      if (isVowel(sound)) continue;
      // A sound shared with the clue before, as in pen + knee, is said once.
      const leading = tree === root;
      const cost = gapCost(sound, leading && !opensWord ? sounds[at - 1] : undefined);
      const weight = extraWeight(phrase, at, sound, leading);
      if (!gap) walk(branch, at, error + cost, strain + cost * weight, cost > 0.1);
    }
    if (wanted && !gap && at > start && tree.branches.size > 0) {
      const cost = gapCost(wanted, sounds[at - 1]);
      walk({ ...tree, tokens: [] }, at + 1, error + cost, strain + cost * FIRST_SOUND, true);
    }
  };
  walk(root, start, 0, 0, false);
  return [...best.values()];
}

/** The weight of a consonant that the phrase does not have. */
function extraWeight(phrase: Phrase, at: number, extra: Sound, leading: boolean): number {
  const withinWord = !startsWord(phrase, at);
  if (leading) return withinWord && extra === 'HH' ? SILENT_H : FIRST_SOUND;
  const swallowed = withinWord && extra === 'T' && STOPS.has(phrase.sounds[at]);
  return swallowed ? SWALLOWED_T : STRAY_SOUND;
}

function swapStrain(phrase: Phrase, at: number, said: Sound, cost: number): number {
  const wanted = phrase.sounds[at];
  if (cost <= BARELY_HEARD) return cost;
  if (!isVowel(wanted)) {
    return (
      cost * (cost > NEAR_CONSONANT ? FAR_SOUND : 1) * (startsWord(phrase, at) ? FIRST_SOUND : 1)
    );
  }
  // Squared, because a far vowel makes another word where a near one makes an accent.
  if (!wanted.endsWith('0')) return OTHER_STRESSED_VOWEL + cost + FAR_SOUND * cost ** 2;
  const beforeR = phrase.sounds[at + 1] === 'R';
  return cost + (LONG_VOWELS.has(said) && !beforeR && cost >= 0.25 ? LONG_FOR_WEAK : 0);
}
