import { ARRANGEMENTS } from './arrangements';
import { Arranger, MusicPiece, secondsPerBar } from './arranger';
import { Bar, Chord, chordAt, chordUnder, marksOf, melodyOf, pitchOf, stepsUp } from './notation';
import * as TUNES from './tunes';

const chordsOf = (bar: Bar) => bar[0].split(' ').map((_, half) => chordAt(bar, 2 * half));
const tonesOf = ({ root, third, fifth, voices }: Chord) => [root, third, fifth, ...voices];
const isAbove = (steps: number, pitch: number, chord: Chord) =>
  tonesOf(chord).some((tone) => stepsUp(tone, pitch) === steps);

describe('the notation', () => {
  it('names pitches from middle C', () => {
    expect(['C4', 'A4', 'Bb3', 'F#5'].map(pitchOf)).toEqual([60, 69, 58, 78]);
  });

  it('reads holds and rests', () => {
    expect(marksOf([...'X-.x'])).toEqual([
      { sign: 'X', beat: 0, beats: 2 },
      { sign: 'x', beat: 3, beats: 1 },
    ]);
  });

  it('refuses a note that is misspelled', () => {
    expect(() => pitchOf('H4')).toThrowError('H4 is not a note.');
  });
});

for (const [name, tune] of Object.entries(TUNES)) {
  describe(`the tune ${name}`, () => {
    const notes = tune.flatMap((bar, index) =>
      melodyOf(bar).map((mark) => ({
        ...mark,
        where: `${mark.sign} in bar ${index + 1}`,
        pitch: pitchOf(mark.sign),
        chord: chordUnder(bar, mark),
      })),
    );

    it('has eight eighths in every bar', () => {
      expect(tune.filter(([, melody]) => melody.split(' ').length !== 8)).toEqual([]);
    });

    it('keeps to each chord’s notes, and those a whole tone above them', () => {
      const strays = notes.filter(
        ({ pitch, chord }) => ![0, 2].some((up) => isAbove(up, pitch, chord)),
      );
      expect(strays.map(({ where }) => where)).toEqual([]);
    });

    it('never holds a note that grinds a semitone above the accompaniment', () => {
      const clashes = notes.filter(
        ({ pitch, beats, chord: { root, voices } }) =>
          beats >= 1 && [root, ...voices].some((tone) => stepsUp(tone, pitch) === 1),
      );
      expect(clashes.map(({ where }) => where)).toEqual([]);
    });

    it('moves no inner voice by more than a minor third, even back to the start', () => {
      const chords = tune.flatMap(chordsOf);
      const moves = chords.flatMap(({ voices }, index) =>
        voices.map((pitch, voice) => pitch - chords[(index + 1) % chords.length].voices[voice]),
      );
      expect(Math.max(...moves.map(Math.abs))).toBeLessThanOrEqual(3);
    });
  });
}

for (const [look, pieces] of Object.entries(ARRANGEMENTS)) {
  describe(`the ${look} arrangements`, () => {
    const seconds = (piece: MusicPiece) =>
      piece.choruses * piece.tune.length * secondsPerBar(piece);

    it('write each rhythm in quarters, eighths or sixteenths', () => {
      const words = Object.values(pieces)
        .flatMap(({ parts }) => parts)
        .flatMap(({ rhythm }) => rhythm?.split(' ') ?? []);
      expect(words.filter((word) => ![4, 8, 16].includes(word.length))).toEqual([]);
    });

    it('start every bar with its root in the bass', () => {
      for (const [name, piece] of Object.entries(pieces)) {
        const parts = piece.parts.filter(({ role }) => role === 'bass');
        const arranger = new Arranger({ ...piece, parts });
        const bars = Array.from({ length: piece.choruses }, () => piece.tune).flat();
        const offRoot = bars.filter((bar) =>
          stepsUp(chordAt(bar, 0).root, arranger.nextBar()[0].pitch),
        );
        expect(offRoot).withContext(name).toEqual([]);
      }
    });

    it('let a player think for four minutes before repeating', () => {
      expect(seconds(pieces.thinking)).toBeGreaterThan(240);
    });

    it('fit the opening into four seconds', () => {
      expect(seconds(pieces.opening)).toBeLessThan(4);
    });
  });
}
