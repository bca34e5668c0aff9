import { auditPuzzle } from '../../library/audit';
import { loadCheckerKit } from '../../library/kit';
import { Verb } from '../verb';

export const tryOut: Verb = {
  takes: 'ANSWER REBUS',
  does: 'Checks one puzzle before you add it.',
  count: [2, 2],
  run([answer, rebus]) {
    const problems = auditPuzzle(answer, rebus, loadCheckerKit());
    const failed = problems.length > 0;
    return { data: { problems }, lines: failed ? problems : ['It passes.'], failed };
  },
};
