import { Clue } from '../notation';
import { Phrase, startsWord } from './phrase';
import { spell } from './spelling';
import { Step } from './steps';

/** Turns a phrase's steps into clues, all in one row. Each run of letters is spelled once. */
export function clueWriter(phrase: Phrase): (steps: readonly Step[]) => Clue[] {
  const spelled = new Map<Step, string>();
  return (steps) =>
    steps.map((step, index) => {
      const text = step.text || (spelled.get(step) ?? spell(phrase, step));
      spelled.set(step, text);
      const joined = index > 0 && !startsWord(phrase, step.start);
      return { kind: step.kind, text, joined, startsRow: index === 0 };
    });
}
