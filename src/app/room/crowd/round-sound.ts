import { computed, effect, inject, untracked } from '@angular/core';
import { isRace } from '../../../engine/show/crowd/crowd-show';
import { CROWD_CUES } from '../../shared/sound/crowd-cues';
import { CUES } from '../../shared/sound/cues';
import { SoundService, playMusic } from '../../shared/sound/sound.service';
import { LiveCrowd } from './live-crowd';

export const LAST_SECONDS = 10;
/** Milliseconds on, off and on. */
const SHAKES = { right: [60, 50, 60, 50, 160], close: [60], wrong: [250] };

/** A round's music, its wall and clock, and the verdicts on this player. Needs an injection context. */
export function soundRound({ view, own }: LiveCrowd): void {
  const sound = inject(SoundService);
  playMusic(
    computed(() => {
      const { phase, paused, kind } = view() ?? {};
      if (phase !== 'play' || paused) return null;
      return isRace(kind) ? 'race' : kind === 'reveal' ? 'thinking' : 'final';
    }),
  );
  onChange(
    () => view()?.open.length,
    () => sound.play(CUES.turn),
  );
  onChange(
    () => view()?.secondsLeft,
    (seconds) => !!seconds && seconds <= LAST_SECONDS && sound.play(CROWD_CUES.tick),
  );
  onChange(
    () => own()?.guesses,
    () => {
      const verdict = own()?.verdict;
      if (!verdict) return;
      sound.play({ right: CUES.fanfare, close: CUES.miss, wrong: CUES.wrong }[verdict]);
      // Before a gesture the browser would refuse, and say so in the console.
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(SHAKES[verdict]);
    },
  );
}

/** What was so already when the stage came makes no sound. */
function onChange<Value>(read: () => Value, react: (value: Value) => unknown): void {
  let before = read();
  effect(() => {
    const now = read();
    if (now !== before) untracked(() => react(now));
    before = now;
  });
}
