const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = {
  one: 'st',
  two: 'nd',
  few: 'rd',
};

/** “1st”, “12th”, “23rd”. */
export function ordinal(place: number): string {
  const rule = new Intl.PluralRules('en-US', { type: 'ordinal' }).select(place);
  return `${place}${ORDINAL_ENDINGS[rule] ?? 'th'}`;
}

/** The stage's fonts have a dash, and no minus sign. */
export function formatPoints(points: number): string {
  return points.toLocaleString('en-US').replace('-', '–');
}

/** “+1,200”, “–500”. */
export function formatGain(points: number): string {
  return `${points < 0 ? '–' : '+'}${formatPoints(Math.abs(points))}`;
}

export function pointsWords(points: number): string {
  return `${formatPoints(points)} ${Math.abs(points) === 1 ? 'point' : 'points'}`;
}
