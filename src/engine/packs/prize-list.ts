import { formatMoney } from '../wording';
import { Problem, byLine, emptyDraft } from './draft';
import { LIMITS, PackPrize } from './pack';
import { checkPrizes, readCents, unreadableValue } from './prizes';
import { tidy } from './text';

// A value needs its sign, or a spreadsheet's tab, so that "Route 66" stays a name.
const SIGNED_VALUE = /(?:^|,? | [-–—] |: )(-?[$£€] ?[\d.,]+|[\d.,]+ ?[¢$£€])$/;
const TABBED_VALUE = /\t([\d.,]+)$/;

/** One prize a line, which may end in its value: "No homework $250". */
export function readPrizeList(text: string): { prizes: PackPrize[]; problems: Problem[] } {
  const draft = emptyDraft();
  for (const [index, typed] of text.split(/\r\n?|\n/).entries()) {
    const line = index + 1;
    const entry = tidy(typed.trim().replace(TABBED_VALUE, ' $$$1'));
    if (!entry) continue;
    if (draft.prizes.length === LIMITS.prizes) {
      draft.problems.push({ line, message: `A pack holds at most ${LIMITS.prizes} prizes.` });
      break;
    }
    const ending = SIGNED_VALUE.exec(entry);
    const value = ending?.[1] ?? '';
    const cents = readCents(value);
    // A sum alone is a cash prize, and its own name.
    const name = entry.slice(0, ending?.index) || entry;
    if (cents === null) draft.problems.push({ line, message: unreadableValue(value) });
    else draft.prizes.push({ line, name, cents });
  }
  const { prizes, problems } = checkPrizes(draft.prizes);
  return { prizes, problems: byLine([...draft.problems, ...problems]) };
}

export function formatPrizeList(prizes: readonly PackPrize[]): string {
  return prizes.map(({ name, cents }) => `${name} ${formatMoney(cents)}`).join('\n');
}
