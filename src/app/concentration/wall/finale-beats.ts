import { FINALE } from '../../../engine/rounds/wall/finale';
import { soundingBeats } from '../finale/sounding-beats';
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
    { show: () => ({ ...atRest(view), prompt: leadIn(view) }) },
    ...soundingBeats(solution),
    ...(outcome === 'won' ? [parade] : []),
    { show: () => FINALE_OVER },
  ];
}
