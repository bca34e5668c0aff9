// A row for each try, so that a spreadsheet can sort it and a mark book can take it.
import { asText, joinWordings, toCsv } from '../../engine/packs/files/csv-cells';
import { Homework, pupilsIn } from '../../engine/packs/homework/homework';
import { homeworkTitle } from '../../words/homework';
import { localTime } from '../concentration/report/report-csv';
import { download } from '../shared/download';

const HEADINGS = [
  'Name',
  'Try',
  'Matched',
  'Pairs',
  'Misses',
  'Mix-ups',
  'Confused',
  'Set',
  'Date',
];

export function homeworkCsv(set: Homework): string {
  const rows = pupilsIn(set).flatMap(({ name, tries }) =>
    tries.map(({ matched, misses, mixUps, confusions, at }, index) => {
      const confused = confusions.map(
        ({ pair, other, times }) => `${pair.word} / ${other.word} (${times})`,
      );
      const [who, which, title] = [name, joinWordings(confused), homeworkTitle(set)].map(asText);
      return [who, index + 1, matched, set.total, misses, mixUps, which, title, localTime(at)];
    }),
  );
  return toCsv([HEADINGS, ...rows]);
}

export function downloadHomework(set: Homework): void {
  const file = new Blob([homeworkCsv(set)], { type: 'text/csv;charset=utf-8' });
  download(`${homeworkTitle(set)} results`, 'csv', file);
}
