import { rulesetOf } from '../../engine/game/rulesets';
import { isolated, listed } from '../../engine/wording';
import { GameLink } from '../data/games/game-link';

/** “Ann against the fair computer”, “Ann, Bob and 2 computers”. */
export function whoPlays({ players, computers }: GameLink): string {
  const people = players.filter((_, seat) => !computers?.[seat]).map(isolated);
  const levels = computers?.filter(Boolean) ?? [];
  const machines = levels.length > 1 ? `${levels.length} computers` : `the ${levels[0]} computer`;
  const sides = levels.length ? [...people, machines] : people;
  if (sides.length === 1) return `${sides[0]}, solo`;
  return sides.length === 2 ? sides.join(' against ') : listed(sides);
}

/** “1973 rules, a match, with a host”. */
export function whatIsPlayed(link: GameLink): string {
  return `${rulesetOf(link).id} rules${link.match ? ', a match' : ''}${link.host ? ', with a host' : ''}`;
}
