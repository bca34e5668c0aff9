import { FINALE } from '../../../engine/rounds/wall/finale';
import { leadIn, verdict } from './announcer';
import { FINALE_OVER, atRest, WallStageView } from './scene';
import { StageBeat } from './stage-moves';

/** Each clue is sounded out, the sounds become the answer, and a winner's prizes parade. */
export function finaleBeats(view: WallStageView): StageBeat[] {
  const { solution, outcome } = view;
  if (!solution) return [{ show: () => FINALE_OVER }];
  const parade: StageBeat = {
    show: () => ({ finale: 'parade', celebrating: true }),
    speak: verdict(view),
    hold: FINALE.parade,
  };
  return [
    {
      show: () => ({ ...atRest(view), prompt: leadIn(view), finale: 'sounds' }),
      hold: FINALE.clue,
    },
    ...solution.clues.map(({ text }, spotlight) => ({
      show: () => ({ spotlight }),
      speak: text.toLowerCase(),
      hold: FINALE.clue,
    })),
    {
      show: () => ({ spotlight: null, finale: 'answer' }),
      speak: solution.answer,
      hold: FINALE.answer,
    },
    ...(outcome === 'won' ? [parade] : []),
    { show: () => FINALE_OVER },
  ];
}
