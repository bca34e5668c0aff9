import { isolated } from '../../../engine/wording';
import { leaders } from '../../../engine/side-games/echo';

/** What the host says once a turn has ended: the score, who is next, or who has won. */
export function verdict(players: readonly string[], scores: readonly number[]): string {
  const names = players.map(isolated);
  if (names.length < 2) return `You scored ${scores[0]}.`;
  if (scores.length < names.length) return `Next up: ${names[scores.length]}.`;
  const [first, ...others] = leaders(scores);
  return others.length > 0
    ? `A draw, at ${scores[first]}.`
    : `${names[first]} wins with ${scores[first]}!`;
}
