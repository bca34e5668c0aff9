/**
 * A bar of four beats: its one or two chords, then its melody in eighth notes, where `-` holds the
 * note before and `.` rests. Middle C is C4.
 */
export type Bar = readonly [chords: string, melody: string];
export type Tune = readonly Bar[];

export const BEATS_IN_BAR = 4;

/** The four upper voices of each chord. They lie close, so that each moves little at a change. */
const VOICINGS: Readonly<Partial<Record<string, string>>> = {
  C69: 'E3 G3 A3 D4',
  Cmaj9: 'E3 G3 B3 D4',
  C9: 'E3 G3 Bb3 D4',
  Dm7: 'F3 A3 C4 D4',
  Dm9: 'F3 A3 C4 E4',
  D9: 'F#3 A3 C4 E4',
  Em7: 'E3 G3 B3 D4',
  E7: 'E3 G#3 B3 D4',
  E7b9: 'F3 G#3 B3 D4',
  F6: 'F3 A3 C4 D4',
  Fmaj7: 'F3 A3 C4 E4',
  Fm6: 'F3 Ab3 C4 D4',
  F9: 'G3 A3 C4 Eb4',
  Gm7: 'F3 G3 Bb3 D4',
  G9sus: 'F3 A3 C4 D4',
  G13: 'F3 A3 B3 E4',
  Abmaj7: 'G3 Ab3 C4 Eb4',
  Am6: 'E3 F#3 A3 C4',
  Am7: 'G3 A3 C4 E4',
  Am9: 'E3 G3 B3 C4',
  A7: 'E3 G3 A3 C#4',
  Bb9: 'F3 Ab3 C4 D4',
  Bm7b5: 'F3 A3 B3 D4',
};

/** Pitches are MIDI numbers: semitones, with middle C at 60. */
export interface Chord {
  readonly root: number;
  /** The fourth, in a suspended chord. */
  readonly third: number;
  readonly fifth: number;
  readonly voices: readonly number[];
}

/** A written sign, with when it starts in its bar and how long it lasts, in beats. */
export interface WrittenSign {
  readonly sign: string;
  readonly beat: number;
  readonly beats: number;
}

export function pitchOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`${name} is not a note.`);
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  return 12 * (Number(octave) + 1) + 'C.D.EF.G.A.B'.indexOf(letter) + shift;
}

/** Semitones from one pitch up to the next note with the other's name, from 0 to 11. */
export function stepsUp(from: number, to: number): number {
  return (((to - from) % 12) + 12) % 12;
}

/** The chord that sounds at a beat of the bar. */
export function chordAt([chords]: Bar, beat: number): Chord {
  const names = chords.split(' ');
  const name = names[Math.min(names.length - 1, Math.floor((beat / BEATS_IN_BAR) * names.length))];
  const [, letter, quality] = /^([A-G][#b]?)(.*)$/.exec(name) ?? [];
  const voicing = VOICINGS[name];
  if (!voicing) throw new Error(`${name} has no voicing.`);
  const root = pitchOf(`${letter}2`);
  return {
    root,
    third: root + (quality.endsWith('sus') ? 5 : /^m(?!aj)/.test(quality) ? 3 : 4),
    fifth: root + (quality.endsWith('b5') ? 6 : 7),
    voices: voicing.split(' ').map(pitchOf),
  };
}

/** A note that is struck early, and held over a change, belongs to the chord that it leads into. */
export function chordUnder(bar: Bar, { beat, beats }: WrittenSign): Chord {
  return chordAt(bar, beat + beats / 2);
}

/** Reads signs that share a bar equally. */
export function marksOf(signs: readonly string[]): WrittenSign[] {
  const step = BEATS_IN_BAR / signs.length;
  return signs.flatMap((sign, index) => {
    if (sign === '.' || sign === '-') return [];
    let end = index + 1;
    while (signs[end] === '-') end++;
    return [{ sign, beat: index * step, beats: (end - index) * step }];
  });
}

export function melodyOf([, melody]: Bar): WrittenSign[] {
  return marksOf(melody.split(' '));
}
