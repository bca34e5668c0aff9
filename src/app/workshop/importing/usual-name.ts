import type { Plan } from '../../../engine/packs/import/plan-import';
import { offersPairs } from '../../../engine/packs/play/pack-offer';
import { languageName } from '../../../words/languages';

/** What an imported pack is called if its owner types no name. With '', the shelf names it. */
export function usualName(plan: Plan, file?: File): string {
  const given = plan.name || file?.name.replace(/(?<=.)\.\w+$/, '');
  if (given) return given;
  if (plan.language) return `${languageName(plan.language)} words`;
  return offersPairs(plan) ? 'My words' : '';
}
