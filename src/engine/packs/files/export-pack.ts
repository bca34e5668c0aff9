import { guard, joinWordings, toCsv } from './csv-cells';
import { Pack } from '../pack';
import { FILE_FORMAT, FILE_VERSION } from './read-json';

const HEADER = ['answer', 'rebus', 'category', 'accepted', 'prize', 'value', 'pack'];

export function packToJson({ name, puzzles, prizes }: Pack): string {
  const file = {
    format: FILE_FORMAT,
    version: FILE_VERSION,
    name,
    puzzles: puzzles.map(({ answer, rebus, category, accepted, hint }) => ({
      answer,
      rebus,
      category,
      accepted,
      hint,
    })),
    prizes: prizes.map((prize) => ({ name: prize.name, cents: prize.cents })),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Prizes are listed beside the puzzles, and the pack's name in the first row. */
export function packToCsv({ name, puzzles, prizes }: Pack): string {
  const hinted = puzzles.some(({ hint }) => hint);
  const rows = Array.from({ length: Math.max(puzzles.length, prizes.length) }, (_, index) => {
    const [puzzle, prize] = [puzzles.at(index), prizes.at(index)];
    return [
      puzzle?.answer,
      puzzle?.rebus,
      puzzle?.category,
      puzzle && joinWordings(puzzle.accepted),
      prize?.name,
      prize && String(prize.cents / 100),
      index === 0 ? name : '',
      ...(hinted ? [puzzle?.hint] : []),
    ].map((cell) => guard(cell ?? ''));
  });
  return toCsv([hinted ? [...HEADER, 'hint'] : HEADER, ...rows]);
}

export const EXAMPLE_CSV = packToCsv({
  name: 'Family night',
  puzzles: [
    {
      answer: 'Keep your fingers crossed',
      rebus: '[key]+p yor / [fin]+gers / [cross]+t',
      category: 'Sayings',
      accepted: ['Fingers crossed'],
    },
    { answer: 'Happy birthday, Grandma', rebus: '', category: 'Family', accepted: [] },
    { answer: 'Time for bed', rebus: '', category: '', accepted: [], hint: 'Said at night' },
  ],
  prizes: [
    { name: 'Choose dinner', cents: 100_00 },
    { name: 'No homework', cents: 250_00 },
  ],
});
