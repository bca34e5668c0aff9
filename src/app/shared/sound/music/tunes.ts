import { Tune } from './notation';

// Everything grows from one figure, "Rid-dle-wall": a chord's third and fifth, then a leap to its
// ninth, left hanging like a question. The keys are C and A minor, to agree with the cues.

const TACET = '. . . . . . . .';

const QUESTION: Tune = [
  ['C69', 'E4 G4 . D5 - - C5 .'],
  ['E7', 'B4 - G#4 E4 - - . .'],
  ['F6', 'A4 C5 . G5 - - F5 .'],
  ['Bb9', 'D5 - C5 Ab4 - - . .'],
  ['Em7 A7', 'G4 B4 . E5 - C#5 A4 .'],
  ['D9', 'F#4 A4 . E5 - - D5 .'],
];

const LEFT_OPEN: Tune = [
  ['Dm7', 'F5 - E5 D5 - A4 C5 -'],
  ['G13', 'B4 - - - . . . .'],
];

const ANSWERED: Tune = [
  ['Dm7 G13', 'F5 - E5 A4 B4 - D5 .'],
  ['C69', 'C5 - - - . . . .'],
];

/** The figure upside down. */
const BRIDGE: Tune = [
  ['Gm7', 'F5 D5 . A4 - - Bb4 .'],
  ['C9', 'D5 - - - E5 - G5 -'],
  ['Fmaj7', 'E5 C5 . G4 - - A4 .'],
  ['Fm6', 'C5 - - - D5 - F5 -'],
  ['Am7', 'G5 E5 . B4 - - C5 .'],
  ['D9', 'E5 - - - F#5 - A5 -'],
  ['Dm7', 'A5 - F5 E5 - C5 A4 -'],
  ['G13', 'D5 - B4 G4 - . . .'],
];

export const THEME: Tune = [
  QUESTION,
  LEFT_OPEN,
  QUESTION,
  ANSWERED,
  BRIDGE,
  QUESTION,
  ANSWERED,
].flat();

/** Short phrases with room between them, and no full close, so that it never asks to be heard. */
export const THINKING: Tune = [
  ['Cmaj9', '. . E4 G4 D5 - - -'],
  ['Am7', TACET],
  ['Fmaj7', '. . A4 C5 G5 - E5 -'],
  ['G9sus', 'D5 - - - - - . .'],
  ['Em7', '. . . . B4 - G4 -'],
  ['Am7', 'E4 - - - . . . .'],
  ['Dm9', '. . F4 A4 E5 - - -'],
  ['G13', 'D5 - - - . . . .'],

  ['Cmaj9', TACET],
  ['C9', '. . G4 Bb4 D5 - - -'],
  ['Fmaj7', 'C5 - A4 - - - . .'],
  ['Bb9', '. . . . Ab4 - C5 -'],
  ['Em7', 'B4 - - - G4 - - -'],
  ['A7', '. . . . . . E4 G4'],
  ['Dm9', 'A4 - - - - - . .'],
  ['G9sus', TACET],

  ['Fmaj7', '. . E5 C5 G4 - - -'],
  ['Fm6', 'Ab4 - - - . . . .'],
  ['Em7', '. . D5 B4 G4 - - -'],
  ['Am7', 'A4 - - - . . . .'],
  ['Abmaj7', '. . C5 Eb5 G5 - - -'],
  ['Bb9', 'F5 - - - D5 - - -'],
  ['Cmaj9', 'E5 - - - - - . .'],
  ['Am7', TACET],

  ['Dm9', '. . A4 C5 E5 - - -'],
  ['Em7', 'D5 - B4 - - - . .'],
  ['Fmaj7', '. . C5 - A4 - - -'],
  ['E7', 'G#4 - - - B4 - - -'],
  ['Am7', 'C5 - - - . . . .'],
  ['D9', '. . . . F#4 - A4 -'],
  ['Dm9', 'E4 - - - - - . .'],
  ['G13', TACET],
];

/** The figure in the minor, then a fourth higher, then a slow climb that falls back to the start. */
export const TENSE: Tune = [
  ['Am9', 'C4 E4 . B4 - - . .'],
  ['Am9', TACET],
  ['F9', 'C4 Eb4 . A4 - - . .'],
  ['E7b9', '. . . . G#4 - . .'],
  ['Am9', 'C4 E4 . B4 - - C5 .'],
  ['Am6', '. . . . F#4 - . .'],
  ['Bm7b5', 'D4 F4 . B4 - - D5 .'],
  ['E7b9', 'B4 - - - . . . .'],

  ['Dm9', 'F4 A4 . E5 - - . .'],
  ['Dm9', TACET],
  ['Bb9', 'F4 Ab4 . D5 - - . .'],
  ['A7', '. . . . C#5 - . .'],
  ['Dm7', 'F4 A4 . E5 - - F5 .'],
  ['F9', 'Eb5 - - - C5 - . .'],
  ['Bm7b5', 'D5 - . . B4 - . .'],
  ['E7b9', 'G#4 - - - . . . .'],

  ['Am7', 'E4 - - - - - . .'],
  ['Bm7b5', 'F4 - - - - - . .'],
  ['C9', 'G4 - - - - - . .'],
  ['Dm9', 'A4 - - - - - . .'],
  ['Fmaj7', 'C5 - - - - - . .'],
  ['F9', 'Eb5 - - - - - . .'],
  ['Bm7b5', 'D5 - - - - - . .'],
  ['E7b9', 'B4 - - - G#4 - . .'],
];

export const OPENING: Tune = [
  ['C69 G13', 'E4 G4 . D5 - B4 D5 .'],
  ['C69', 'G5 - - - - . . .'],
];

export const WIN: Tune = [
  ['F6', 'A4 C5 . G5 - - F5 .'],
  ['Dm7 G13', 'D5 F5 A5 . G5 . A5 B5'],
  ['C69', 'C6 - - - - - . .'],
];

/** A shrug, not a jeer. */
export const NO_WIN: Tune = [
  ['Fm6', 'D5 C5 . Ab4 - - F4 .'],
  ['Cmaj9', 'G4 - - - - . . .'],
];

/** The figure clipped short, and never at rest. */
export const RACE: Tune = [
  ['C9', 'E4 G4 . D5 . C5 G4 .'],
  ['C9', 'Bb4 . G4 . . . . .'],
  ['F9', 'A4 C5 . G5 . F5 C5 .'],
  ['F9', 'Eb5 . C5 . . . . .'],
  ['C9', 'E4 G4 . D5 . C5 G4 .'],
  ['A7', 'C#5 . E5 . G5 - E5 .'],
  ['D9', 'F#4 A4 . E5 . D5 A4 .'],
  ['G13', 'B4 . D5 . F5 . . .'],

  ['Am7', 'A4 A4 . C5 . A4 E5 .'],
  ['D9', 'F#5 . E5 . . . . .'],
  ['Gm7', 'G4 G4 . Bb4 . G4 D5 .'],
  ['C9', 'E5 . D5 . . . . .'],
  ['F6', 'F4 A4 C5 D5 . C5 A4 .'],
  ['Bb9', 'Ab4 C5 D5 F5 . D5 C5 .'],
  ['Dm7', 'D5 . D5 . F5 . A5 .'],
  ['G13', 'G5 . . . G4 A4 B4 .'],
];

/** The figure drawn out over two bars, with a drop where its leap should be. */
export const FINAL: Tune = [
  ['Am7', 'C5 - - - E5 - - -'],
  ['Am7', 'B4 - - - - - . .'],
  ['F9', 'C5 - - - Eb5 - - -'],
  ['E7b9', 'B4 - - - - - . .'],
  ['Am7', 'C5 - - - E5 - - -'],
  ['D9', 'F#5 - - - - - . .'],
  ['Bm7b5', 'F5 - - - D5 - - -'],
  ['E7b9', 'G#4 - - - - - . .'],

  ['Dm7', 'F4 - - - A4 - - -'],
  ['Dm9', 'E4 - - - - - . .'],
  ['Bb9', 'F5 - - - D5 - Ab4 -'],
  ['A7', 'C#5 - - - - - . .'],
  ['Dm7', 'D5 - - - F5 - - -'],
  ['F9', 'G5 - - - Eb5 - - -'],
  ['Bm7b5', 'F5 - D5 - B4 - A4 -'],
  ['E7b9', 'G#4 - - - B4 - . .'],
];

/** On the podium the question has its answer: the leap lands on the chord's root. */
export const PODIUM: Tune = [
  ['C69', 'E4 G4 . C5 - - D5 E5'],
  ['Am7', 'G5 - - E5 - - C5 .'],
  ['F6', 'A4 C5 . F5 - - G5 A5'],
  ['G13', 'G5 - - D5 - - . .'],
  ['Em7', 'G4 B4 . E5 - - D5 B4'],
  ['A7', 'C#5 - E5 - A5 - G5 .'],
  ['Dm7', 'F5 - - D5 - A4 C5 D5'],
  ['G13', 'E5 - D5 - - - . .'],

  ['C69', 'E4 G4 . C5 - - D5 E5'],
  ['C9', 'G5 - - E5 - - Bb4 .'],
  ['F6', 'A4 C5 . F5 - - G5 A5'],
  ['Fm6', 'Ab5 - - F5 - - D5 .'],
  ['Em7 A7', 'G5 - E5 . E5 - C#5 .'],
  ['D9', 'D5 F#5 . A5 - - F#5 .'],
  ['Dm7 G13', 'F5 - A5 . G5 - D5 .'],
  ['C69', 'C5 - - - . . . .'],
];

export const TITLE: Tune = [
  ['C69 A7', 'E4 G4 . D5 . C#5 E5 G5'],
  ['D9 G13', 'F#5 - E5 A4 B4 D5 . E5'],
  ['C69', 'G5 - - - - . . .'],
];

export const NEW_ROUND: Tune = [
  ['Dm7 G13', 'F4 A4 . E5 . B4 D5 G5'],
  ['C69', 'E5 - - . . . . .'],
];

/** Climbs while the points count up. */
export const STANDINGS: Tune = [
  ['F6 G13', 'F4 A4 C5 D5 G4 B4 D5 E5'],
  ['C69', 'G5 . E5 G5 - . . .'],
];

// These four follow one another, and make one cadence.

export const THIRD_PLACE: Tune = [['F6', 'A4 C5 . F5 - - . .']];

export const SECOND_PLACE: Tune = [['D9', 'A4 D5 . F#5 - - . .']];

export const DRUM_ROLL: Tune = [
  ['G9sus', TACET],
  ['G13', TACET],
];

export const FIRST_PLACE: Tune = [
  ['C69', 'E5 G5 . C6 - - G5 .'],
  ['F6 Fm6', 'A5 - F5 C5 Ab5 - F5 D5'],
  ['Dm7 G13', 'F5 A5 . F5 G5 . A5 B5'],
  ['C69', 'C6 - - - - - . .'],
];
