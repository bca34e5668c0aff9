import { OwnGuessing, Quickest } from '../engine/room/watchers/guessing-view';
import { ordinal } from './ceremony';
import { counted } from './wording';

/** From here, a watcher is told how many guesses are left. */
const FEW_LEFT = 5;

/** While the game is on. `movesOut` is how many they have yet to sit out. */
export function guessingWords(own: OwnGuessing | null, movesOut: number): string {
  if (own?.verdict === 'right') return 'You have it. Keep it to yourself!';
  if (!own?.left) return 'You can guess in the next game.';
  if (movesOut) return `Not it. Try again after ${counted(movesOut, 'move')}.`;
  const left = own.left <= FEW_LEFT ? ` ${counted(own.left, 'guess', 'guesses')} left.` : '';
  if (own.verdict === 'close') return `Close! Try again.${left}`;
  return own.verdict ? `You can try again.${left}` : 'Know it? Solve it in secret.';
}

export function hadItWords({ count }: Quickest): string {
  return count ? `${counted(count, 'watcher')} had it` : 'No watcher had it';
}

/** Empty for someone who made no guess. */
export function ownResultWords(own: OwnGuessing | null): string {
  if (!own?.made) return '';
  if (own.closed === null || !own.place) return 'Not this time for you.';
  const wall = own.closed ? `${counted(own.closed, 'square')} closed` : 'the wall open';
  return `You were ${ordinal(own.place)}, with ${wall}.`;
}
