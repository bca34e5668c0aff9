import type { Look } from '../../../../engine/rebus/art/render';
import { MusicPiece } from './arranger';
import { NO_WIN, OPENING, TENSE, THEME, THINKING, WIN } from './tunes';

// arranger.ts explains the rhythms. Each piece's level is set by measurement, in mix.spec.ts.

export type Mood = 'theme' | 'thinking' | 'tense';
export type Sting = 'opening' | 'win' | 'no-win';

type Book = Readonly<Record<Mood | Sting, MusicPiece>>;

/** A small swing band in a studio at night. */
// prettier-ignore
const CLASSIC: Book = {
  theme: {
    tune: THEME, tempo: 138, swing: 0.65, choruses: 2, level: 0.09,
    parts: [
      { instrument: 'vibes', role: 'melody', level: 0.9, choruses: [1] },
      { instrument: 'clarinet', role: 'melody', level: 0.9, choruses: [2] },
      { instrument: 'vibes', role: 'second', level: 0.45, choruses: [2] },
      { instrument: 'guitar', role: 'chords', level: 0.39, rhythm: 'X-.x-... x.X.x.X. X-.x-... ..X..x-.' },
      { instrument: 'uprightBass', role: 'bass', level: 0.75, rhythm: '135> 153> 135> 1-3-5-1>' },
      { instrument: 'brushTap', role: 'drum', level: 1.1, rhythm: 'x.Xxx.Xx x.Xxx.Xx x.Xxx.Xx x.XxxXxX' },
      { instrument: 'brushSweep', role: 'drum', level: 0.36, rhythm: 'XxXx' },
    ],
  },
  thinking: {
    tune: THINKING, tempo: 84, swing: 0.64, choruses: 3, level: 0.037,
    parts: [
      { instrument: 'vibes', role: 'melody', level: 0.75, choruses: [1] },
      { instrument: 'vibes', role: 'arpeggio', level: 0.4, octave: 1, rhythm: '..2-4--- ........ ...13--- ....2---', choruses: [2] },
      { instrument: 'clarinet', role: 'melody', level: 0.65, octave: -1, choruses: [3] },
      { instrument: 'guitar', role: 'chords', level: 0.39, rhythm: 'X----x-- X------- X--x---- X-----..' },
      { instrument: 'uprightBass', role: 'bass', level: 0.8, rhythm: '1---5--- 1---5--> 1---3--- 1---5-3>', choruses: [1, 3] },
      { instrument: 'uprightBass', role: 'bass', level: 0.7, rhythm: '1-3-5-3> 1-5-3-5>', choruses: [2] },
      { instrument: 'brushSweep', role: 'drum', level: 0.42, rhythm: 'XxXx' },
      { instrument: 'brushTap', role: 'drum', level: 0.66, rhythm: '..X...X. ..X...Xx' },
    ],
  },
  tense: {
    tune: TENSE, tempo: 116, swing: 0.62, choruses: 3, level: 0.04,
    parts: [
      { instrument: 'vibes', role: 'melody', level: 0.8, choruses: [1, 3] },
      { instrument: 'clarinet', role: 'melody', level: 0.7, choruses: [2] },
      { instrument: 'vibes', role: 'second', level: 0.4, choruses: [3] },
      { instrument: 'guitar', role: 'chords', level: 0.42, rhythm: 'X..x.... ...X..x.' },
      { instrument: 'uprightBass', role: 'bass', level: 0.72, rhythm: '1.1.1.5. 1.1.5.1>' },
      { instrument: 'woodBlock', role: 'drum', level: 0.4, rhythm: 'XxXx' },
      { instrument: 'brushTap', role: 'drum', level: 0.77, rhythm: 'x.Xxx.Xx' },
    ],
  },
  opening: {
    tune: OPENING, tempo: 152, swing: 0.65, choruses: 1, level: 0.14,
    parts: [
      { instrument: 'vibes', role: 'melody', level: 0.7 },
      { instrument: 'clarinet', role: 'second', level: 0.8 },
      { instrument: 'guitar', role: 'chords', level: 0.25, rhythm: 'X-.X-.x. X----...' },
      { instrument: 'uprightBass', role: 'bass', level: 0.6, rhythm: '151> 1--.' },
      { instrument: 'brushTap', role: 'drum', level: 0.5, rhythm: 'x.XxxXxX ........' },
      { instrument: 'cymbal', role: 'drum', level: 0.25, rhythm: '.... X...' },
    ],
  },
  win: {
    tune: WIN, tempo: 168, swing: 0.63, choruses: 1, level: 0.138,
    parts: [
      { instrument: 'vibes', role: 'melody', level: 0.7 },
      { instrument: 'clarinet', role: 'second', level: 0.8 },
      { instrument: 'guitar', role: 'chords', level: 0.25, rhythm: 'X-.X--x. X.x.X.x. X-----..' },
      { instrument: 'uprightBass', role: 'bass', level: 0.6, rhythm: '135> 151> 1--.' },
      { instrument: 'brushTap', role: 'drum', level: 0.5, rhythm: 'x.Xxx.Xx x.XxXxXX ........' },
      { instrument: 'cymbal', role: 'drum', level: 0.25, rhythm: 'x... .... X...' },
    ],
  },
  'no-win': {
    tune: NO_WIN, tempo: 126, swing: 0.65, choruses: 1, level: 0.155,
    parts: [
      { instrument: 'clarinet', role: 'melody', level: 1 },
      { instrument: 'vibes', role: 'second', level: 0.5 },
      { instrument: 'guitar', role: 'chords', level: 0.22, rhythm: 'X--- X--.' },
      { instrument: 'uprightBass', role: 'bass', level: 0.6, rhythm: '1-3- 1--.' },
      { instrument: 'brushSweep', role: 'drum', level: 0.42, rhythm: 'XxXx X...' },
    ],
  },
};

/** Funk and brass on a sunny afternoon. */
// prettier-ignore
const SYNDICATED: Book = {
  theme: {
    tune: THEME, tempo: 116, swing: 0.5, choruses: 2, level: 0.1,
    parts: [
      { instrument: 'brass', role: 'melody', level: 0.9, choruses: [1] },
      { instrument: 'brass', role: 'second', level: 0.5, choruses: [1] },
      { instrument: 'flute', role: 'melody', level: 0.9, choruses: [2] },
      { instrument: 'brass', role: 'chords', level: 0.25, rhythm: '................ ............X.X.', choruses: [2] },
      { instrument: 'electricPiano', role: 'chords', level: 0.2, rhythm: 'X--..x-...X--... ..X-..x.X--..x..' },
      { instrument: 'funkBass', role: 'bass', level: 0.75, rhythm: '1-.1..8.1-.5.85. 1-.1..8.1.3.5.>-' },
      { instrument: 'kick', role: 'drum', level: 0.8, rhythm: 'X......xX.x.....' },
      { instrument: 'snare', role: 'drum', level: 1.05, rhythm: '.X.X .X.X .X.X ....X.......X.xx' },
      { instrument: 'hiHat', role: 'drum', level: 1.04, rhythm: 'X.x.X.xxX.x.X.xx' },
    ],
  },
  thinking: {
    tune: THINKING, tempo: 88, swing: 0.5, choruses: 3, level: 0.042,
    parts: [
      { instrument: 'electricPiano', role: 'melody', level: 0.7, choruses: [1] },
      { instrument: 'guitar', role: 'arpeggio', level: 0.65, octave: 1, rhythm: '..134--- ........ ..421--- .....3--', choruses: [2] },
      { instrument: 'flute', role: 'melody', level: 0.55, choruses: [3] },
      { instrument: 'electricPiano', role: 'chords', level: 0.2, rhythm: 'X--x---- X-----x- X--x---- X------.' },
      { instrument: 'funkBass', role: 'bass', level: 0.6, rhythm: '1----.1.5---.... 1----.1.5--.8..>' },
      { instrument: 'kick', role: 'drum', level: 0.57, rhythm: 'X..xx...' },
      { instrument: 'hiHat', role: 'drum', level: 0.73, rhythm: 'xxXxxxXx' },
    ],
  },
  tense: {
    tune: TENSE, tempo: 112, swing: 0.5, choruses: 3, level: 0.041,
    parts: [
      { instrument: 'electricPiano', role: 'melody', level: 0.8, choruses: [1] },
      { instrument: 'flute', role: 'melody', level: 0.7, choruses: [2] },
      { instrument: 'brass', role: 'melody', level: 0.7, choruses: [3] },
      { instrument: 'clavinet', role: 'arpeggio', level: 0.4, rhythm: '..4.2..4..3.2... ..4.2..4..3..1.2' },
      { instrument: 'electricPiano', role: 'chords', level: 0.16, rhythm: 'X---' },
      { instrument: 'funkBass', role: 'bass', level: 0.64, rhythm: '1.1.1..11.1.8.1. 1.1.1..11.1.5.>.' },
      { instrument: 'kick', role: 'drum', level: 0.69, rhythm: 'X..x....X..x....' },
      { instrument: 'hiHat', role: 'drum', level: 0.83, rhythm: 'X.xxX.xxX.xxX.xx' },
    ],
  },
  opening: {
    tune: OPENING, tempo: 136, swing: 0.5, choruses: 1, level: 0.145,
    parts: [
      { instrument: 'brass', role: 'melody', level: 1 },
      { instrument: 'brass', role: 'second', level: 0.6 },
      { instrument: 'electricPiano', role: 'chords', level: 0.18, rhythm: 'X-.X-.x. X----...' },
      { instrument: 'funkBass', role: 'bass', level: 0.6, rhythm: '1-.1..8.1-.1.8>- 1--.' },
      { instrument: 'snare', role: 'drum', level: 0.5, rhythm: '....X.....x.xxXX ....' },
      { instrument: 'cymbal', role: 'drum', level: 0.25, rhythm: '.... X...' },
    ],
  },
  win: {
    tune: WIN, tempo: 148, swing: 0.5, choruses: 1, level: 0.14,
    parts: [
      { instrument: 'brass', role: 'melody', level: 1 },
      { instrument: 'brass', role: 'second', level: 0.6 },
      { instrument: 'electricPiano', role: 'chords', level: 0.18, rhythm: 'X-.X--x. X.x.X.x. X-----..' },
      { instrument: 'funkBass', role: 'bass', level: 0.6, rhythm: '18181858 1818181> 1--.' },
      { instrument: 'snare', role: 'drum', level: 0.5, rhythm: '.X.X ....X...x.xxXxXX ....' },
      { instrument: 'cymbal', role: 'drum', level: 0.25, rhythm: 'x... .... X...' },
    ],
  },
  'no-win': {
    tune: NO_WIN, tempo: 120, swing: 0.5, choruses: 1, level: 0.16,
    parts: [
      { instrument: 'brass', role: 'melody', level: 0.9, octave: -1 },
      { instrument: 'flute', role: 'melody', level: 0.7 },
      { instrument: 'electricPiano', role: 'chords', level: 0.18, rhythm: 'X--- X--.' },
      { instrument: 'funkBass', role: 'bass', level: 0.55, rhythm: '1--13--. 1--.' },
      { instrument: 'hiHat', role: 'drum', level: 0.78, rhythm: 'XxXxXxXx X...' },
    ],
  },
};

export const ARRANGEMENTS: Readonly<Record<Look, Book>> = {
  classic: CLASSIC,
  syndicated: SYNDICATED,
};
