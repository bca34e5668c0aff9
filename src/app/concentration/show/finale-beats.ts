import { TableView } from '../../live-game/live-game';
import { leadIn, verdict } from './announcer';
import { FINALE_OVER, atRest } from './scene';
import { StageBeat } from './stage-moves';

// Milliseconds.
const SOUND_OUT_CLUE = 650;
const ANSWER = 1300;
const PARADE = 3600;

/** Each clue is sounded out, the sounds become the answer, and a winner's prizes parade. */
export function finaleBeats(view: TableView): StageBeat[] {
  const { solution, outcome } = view;
  if (!solution) return [{ show: () => FINALE_OVER }];
  const parade: StageBeat = {
    show: () => ({ finale: 'parade', celebrating: true }),
    speak: verdict(view),
    hold: PARADE,
  };
  return [
    {
      show: () => ({ ...atRest(view), prompt: leadIn(view), finale: 'sounds' }),
      hold: SOUND_OUT_CLUE,
    },
    ...solution.clues.map(({ text }, spotlight) => ({
      show: () => ({ spotlight }),
      speak: text.toLowerCase(),
      hold: SOUND_OUT_CLUE,
    })),
    { show: () => ({ spotlight: null, finale: 'answer' }), speak: solution.answer, hold: ANSWER },
    ...(outcome === 'won' ? [parade] : []),
    { show: () => FINALE_OVER },
  ];
}
