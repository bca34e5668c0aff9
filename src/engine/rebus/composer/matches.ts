import { Sound, gapCost, isVowel, swapCost } from '../phonetics/sounds';
import { goesUnheard, passesFor } from '../phonetics/strains';
import { SoundTree, NamedClue } from './inventory';
import { Phrase, Span, startsWord } from './phrase';

interface Difference {
  /** How far the sounds are from the phrase's, on the scale of `swapCost`. */
  readonly error: number;
  readonly strains: number;
}

/** A token that can stand for some of a phrase's sounds. */
export interface Match extends Span, Difference {
  readonly token: NamedClue;
  /** Its first sound is the last of the clue before, as in pen + knee. */
  readonly overlaps: boolean;
}

/** A strain between sounds further apart than T and D or M and N makes another word, as "van" for "than". */
const NEAR = 0.4;
/** Any vowel is free where there is no stress, but "day" for the end of "soda" still misleads. */
const NEAR_ENOUGH_UNSTRESSED = 0.3;
const LONG_VOWELS = ['IY', 'EY', 'AY', 'OW', 'UW'];
const LONG_FOR_WEAK = 0.45;
/** The consonants that fast speech most often adds or loses. */
const SLIGHT = ['HH', 'T', 'D'];

/** Every token that starts at `start` and has at most one strain, a slight one. */
export function matchesAt(phrase: Phrase, start: number, root: SoundTree): Match[] {
  const { sounds } = phrase;
  const best = new Map<string, Match>();

  const walk = (tree: SoundTree, at: number, error: number, strains: number): void => {
    if (strains > 1) return;
    for (const token of at > start ? tree.tokens : []) {
      const key = `${token.kind} ${token.text} ${at}`;
      const rival = best.get(key);
      if (!rival || strains + error < rival.strains + rival.error) {
        const overlaps =
          start > 0 &&
          passesFor(token.sounds[0], sounds[start - 1]) &&
          !passesFor(token.sounds[0], sounds[start]) &&
          !isVowel(token.sounds[0]);
        best.set(key, { token, start, end: at, error, strains, overlaps });
      }
    }
    const wanted = sounds.at(at);
    for (const [sound, branch] of tree.branches) {
      const swap = wanted && swapped(sound, wanted, sounds.at(at + 1));
      if (swap) walk(branch, at + 1, error + swap.error, strains + swap.strains);
      const extra = added(phrase, at, sound, tree === root);
      if (extra) walk(branch, at, error + extra.error, strains + extra.strains);
    }
    if (wanted && at > start && tree.branches.size > 0 && isSwallowed(phrase, at)) {
      walk({ ...tree, tokens: [] }, at + 1, error + gapCost(wanted, sounds[at - 1]), strains);
    }
  };
  walk(root, start, 0, 0);
  return [...best.values()];
}

function swapped(said: Sound, wanted: Sound, next?: Sound): Difference | undefined {
  const error = swapCost(said, wanted);
  if (next === 'R' && [said, wanted].sort().join() === 'AA,AO') return undefined;
  if (!passesFor(said, wanted)) return error <= NEAR ? { error, strains: 1 } : undefined;
  if (error > NEAR_ENOUGH_UNSTRESSED) return undefined;
  const stretched =
    wanted.endsWith('0') && error > 0.2 && LONG_VOWELS.includes(said) && next !== 'R';
  return { error: error + (stretched ? LONG_FOR_WEAK : 0), strains: 0 };
}

/** A consonant of the token that the phrase does not have at this point. */
function added(phrase: Phrase, at: number, sound: Sound, leading: boolean): Difference | undefined {
  if (isVowel(sound)) return undefined;
  const withinWord = !startsWord(phrase, at);
  const before = withinWord ? phrase.sounds[at - 1] : undefined;
  if (leading && goesUnheard({ sound, before, atJoin: true, next: [] })) {
    return { error: gapCost(sound, before), strains: 0 };
  }
  const slight = SLIGHT.includes(sound) && (leading ? withinWord && sound === 'HH' : withinWord);
  return slight ? { error: gapCost(sound), strains: 1 } : undefined;
}

function isSwallowed({ sounds, wordAt }: Phrase, at: number): boolean {
  const atJoin = wordAt[at].start === at;
  const next = sounds.slice(at + 1, at + 2);
  return goesUnheard({ sound: sounds[at], before: sounds[at - 1], atJoin, next });
}
