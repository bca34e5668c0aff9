/** The Monday of the local week, as YYYY-MM-DD. */
export function weekOf(date: Date, weeksEarlier = 0): string {
  const sinceMonday = (date.getDay() + 6) % 7;
  const day = date.getDate() - sinceMonday - 7 * weeksEarlier;
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), day)).toISOString().slice(0, 10);
}

export function isWeek(text: string): boolean {
  const monday = new Date(`${text}T12:00`);
  return !Number.isNaN(monday.getTime()) && weekOf(monday) === text;
}

export function weekName(week: string, today: Date): string {
  if (week === weekOf(today)) return 'This week';
  if (week === weekOf(today, 1)) return 'Last week';
  return new Date(week).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
}
