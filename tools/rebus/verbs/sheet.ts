import { writeFileSync } from 'node:fs';
import { loadPuzzles } from '../../library/puzzles';
import { contactSheet } from '../contact-sheet';
import { Verb } from '../verb';

export const sheet: Verb = {
  takes: 'OUT.html [--only ID,ID] [--two-tone] [--blind]',
  does: 'Draws the puzzles under the board’s grid.',
  count: [1, 1],
  run([file], flags) {
    const library = loadPuzzles();
    const puzzles =
      flags.only?.split(',').map((id) => {
        const puzzle = library.find((candidate) => candidate.id === id.trim());
        if (!puzzle) throw new Error(`No puzzle has the id “${id}”.`);
        return puzzle;
      }) ?? library;
    const options = { twoTone: flags['two-tone'] ?? false, blind: flags.blind ?? false };
    writeFileSync(file, contactSheet(puzzles, options));
    return { data: { file, puzzles: puzzles.length }, lines: [`Wrote ${file}.`] };
  },
};
