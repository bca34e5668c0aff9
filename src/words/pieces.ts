// What a screen reader says of a rebus.
import { Sights } from '../engine/rebus/art/describe';

export function squareWords(sights: Sights): string {
  return sights.map(partWords).join(', ') || 'blank';
}

function partWords(sight: string): string {
  if (sight === '+') return 'a plus sign';
  if (sight[0] === '[') return `part of ${titleIn(sight)}`;
  if (sight[0] === '"') return `part of the letter ${sight[1].toUpperCase()} in quotes`;
  return /\d/.test(sight)
    ? `part of the numeral ${sight}`
    : `part of the letter ${sight.toUpperCase()}`;
}

export function wholeRebusWords(sights: Sights): string {
  return sights.map(clueWords).join(', ').replaceAll(', +, ', ' plus ');
}

function clueWords(sight: string): string {
  if (sight[0] === '[') return titleIn(sight);
  if (sight[0] === '"') return `${sight[1].toUpperCase()} in quotes`;
  return /\d/.test(sight) ? sight : [...sight.toUpperCase()].join(' ');
}

function titleIn(picture: string): string {
  return picture.slice(1, -1) || 'a picture';
}
