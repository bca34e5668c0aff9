import { findDealtRuleset } from '../../engine/rounds/wall/rulesets/rulesets';

/** “1973”, with any ending, or “15 pairs”. */
export function rulesName(id: string, ending = ''): string {
  const pairs = findDealtRuleset(id)?.pairs;
  return pairs ? `${pairs} pairs` : id + ending;
}
