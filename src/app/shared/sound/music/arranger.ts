import { Instrument, PlayedNote } from './instruments';
import {
  BEATS_IN_BAR,
  Bar,
  Chord,
  WrittenSign,
  Tune,
  chordAt,
  chordUnder,
  marksOf,
  melodyOf,
  pitchOf,
  stepsUp,
} from './notation';

/**
 * One player. A rhythm has a word for each bar, and repeats; a part without one follows the
 * melody's. As in a melody, `-` holds and `.` rests. The other signs depend on the role:
 *
 * - `melody`, and `second`, which shadows it on the chord's notes, need no rhythm.
 * - `chords`, `drum`: `X` is a full stroke and `x` a light one.
 * - `arpeggio`: `1` to `4` are the chord's voices, from the lowest.
 * - `bass`: `1`, `3`, `5` and `8` are degrees of the chord, and `>` leads into the next bar's root.
 */
export interface Part {
  readonly instrument: Instrument;
  readonly role: 'melody' | 'second' | 'chords' | 'arpeggio' | 'bass' | 'drum';
  readonly level: number;
  readonly rhythm?: string;
  readonly octave?: number;
  /** The times through the tune that it plays, from 1. Without this, it plays them all. */
  readonly choruses?: readonly number[];
}

export interface MusicPiece {
  readonly tune: Tune;
  /** Beats a minute. */
  readonly tempo: number;
  /** Where in a beat its second eighth note falls: 0.5 is straight. */
  readonly swing: number;
  /** Times through the tune before the arrangement repeats. */
  readonly choruses: number;
  readonly level: number;
  readonly parts: readonly Part[];
}

const LOWEST_BASS = pitchOf('A1');
const HIGHEST_BASS = pitchOf('B2');
const LIGHT_STROKE = 0.55;
/** The share of its written length that a note is held, so that the next is heard to start. */
const DETACHED = 0.9;

export function secondsPerBar({ tempo }: MusicPiece): number {
  return (BEATS_IN_BAR * 60) / tempo;
}

/** Turns a piece into notes, a bar at a time and for ever. */
export class Arranger {
  private lastBass = LOWEST_BASS;

  constructor(
    private readonly piece: MusicPiece,
    /** The bar that comes next, from 0. It counts on through the repeats. */
    public position = 0,
  ) {}

  /** In the order that they sound. */
  nextBar(): PlayedNote[] {
    const { tune, parts, choruses } = this.piece;
    const chorus = (Math.floor(this.position / tune.length) % choruses) + 1;
    const notes = parts
      .filter((part) => part.choruses?.includes(chorus) ?? true)
      .flatMap((part) => this.notesOf(part));
    this.position++;
    return notes.sort((one, other) => one.at - other.at);
  }

  private bar(ahead = 0): Bar {
    const { tune } = this.piece;
    return tune[(this.position + ahead) % tune.length];
  }

  private notesOf(part: Part): PlayedNote[] {
    const { instrument, rhythm, octave = 0 } = part;
    const words = rhythm?.split(' ');
    const marks = words ? marksOf([...words[this.position % words.length]]) : melodyOf(this.bar());
    return marks.flatMap((mark) => {
      const at = this.secondsTo(mark.beat);
      const length = (this.secondsTo(mark.beat + mark.beats) - at) * DETACHED;
      // No player strikes two notes with quite the same force.
      const touch = 1 + 0.08 * Math.sin(this.position * 2.4 + mark.beat * 5.1);
      const level = this.piece.level * part.level * touch * (mark.sign === 'x' ? LIGHT_STROKE : 1);
      return this.pitchesOf(part, mark).map((pitch, voice) => ({
        instrument,
        pitch: pitch + 12 * octave,
        // A chord is slightly spread, as by a hand, which also keeps its peak down.
        at: at + voice * 0.007,
        length,
        level,
      }));
    });
  }

  private pitchesOf({ role }: Part, mark: WrittenSign): readonly number[] {
    const chord = chordUnder(this.bar(), mark);
    switch (role) {
      case 'melody':
        return [pitchOf(mark.sign)];
      case 'second':
        return [secondVoice(pitchOf(mark.sign), chord)];
      case 'chords':
        return chord.voices;
      case 'arpeggio':
        return [chord.voices[Number(mark.sign) - 1]];
      case 'bass':
        return [this.bassNote(mark)];
      case 'drum':
        return [0];
    }
  }

  private bassNote({ sign, beat }: WrittenSign): number {
    const { root, third, fifth } = chordAt(this.bar(), beat);
    if (sign === '8') return lowestBass(root) + 12;
    if (sign === '>') {
      const goal = this.nearestBass(chordAt(this.bar(1), 0).root);
      // From the side that the line is on, unless that would only repeat its last note.
      const side = this.lastBass > goal ? 1 : -1;
      return (this.lastBass = goal + side === this.lastBass ? goal - side : goal + side);
    }
    const chordChanges = beat > 0 && chordAt(this.bar(), beat - 0.25).root !== root;
    const degree = chordChanges ? root : sign === '3' ? third : sign === '5' ? fifth : root;
    return (this.lastBass = this.nearestBass(degree));
  }

  /** The note in whichever octave is the smallest step from the last. */
  private nearestBass(note: number): number {
    const low = lowestBass(note);
    return low + 12 <= HIGHEST_BASS && this.lastBass > low + 6 ? low + 12 : low;
  }

  private secondsTo(beat: number): number {
    const { swing, tempo } = this.piece;
    const within = beat % 1;
    const swung = within <= 0.5 ? within * 2 * swing : 1 - (1 - within) * 2 * (1 - swing);
    return ((Math.floor(beat) + swung) * 60) / tempo;
  }
}

/** The highest note of the chord that is at least a minor third under the melody. */
function secondVoice(melody: number, { voices }: Chord): number {
  const ceiling = melody - 3;
  return ceiling - Math.min(...voices.map((voice) => stepsUp(voice, ceiling)));
}

function lowestBass(note: number): number {
  return LOWEST_BASS + stepsUp(LOWEST_BASS, note);
}
