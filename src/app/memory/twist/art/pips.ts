/** Rows of 0 to 9 pips, from the top. A digit is a pip's column: 0 left, 2 middle, 4 right. */
const ROWS = [
  '',
  '2',
  '4//0',
  '4/2/0',
  '04//04',
  '04/2/04',
  '04/04/04',
  '04/024/04',
  '024/04/024',
  '024/024/024',
];

/** Where the pips go, each way from −1 to 1. */
export function pips(count: number): [x: number, y: number][] {
  const rows = ROWS[count].split('/');
  return rows.flatMap((row, index) =>
    [...row].map((column): [number, number] => [
      Number(column) / 2 - 1,
      index - (rows.length - 1) / 2,
    ]),
  );
}
