import { counted } from '../../engine/wording';
import { COLUMNS, SQUARES } from '../../engine/game/state';
import { DayResult } from '../data/daily-record';

/** For each square in order, whether it was opened. */
export function openedGrid({ opened }: DayResult): boolean[] {
  return Array.from({ length: SQUARES }, (_, index) => opened.includes(index + 1));
}

/** A result to pass on. It names no prize and no part of the answer. */
export function resultText(result: DayResult, link: string): string {
  const cells = openedGrid(result).map((open) => (open ? '🟨' : '⬛'));
  const rows = Array.from({ length: SQUARES / COLUMNS }, (_, row) =>
    cells.slice(row * COLUMNS, (row + 1) * COLUMNS).join(''),
  );
  const score = `${counted(result.turns, 'turn')}, ${counted(result.hints, 'hint')}`;
  const verdict = `${result.solved ? 'Solved' : 'Not solved'}: ${score}`;
  return [`Concentration daily ${result.date}`, verdict, ...rows, link].join('\n');
}
