import { NameFault } from '../engine/names';
import { Words, say } from './wording';

export const NAME_FAULTS: Words<NameFault> = {
  'long-name': ({ most }) => `A name can have at most ${most} letters.`,
  'same-names': 'The players need different names.',
};

export function nameFaultWords(fault: NameFault): string {
  return say<NameFault>(NAME_FAULTS, fault);
}
