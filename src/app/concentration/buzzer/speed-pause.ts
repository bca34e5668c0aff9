import { Signal, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NEVER } from 'rxjs';
import { WALL_GAME } from '../../../engine/rounds/wall/wall-game';
import { injectRound } from '../../live-game/live-show';
import { WallDirector, mayPauseSpeedRound } from '../wall/wall-director';
import { atRest } from '../wall/scene';

export interface SpeedPause {
  readonly paused: Signal<boolean>;
  resume(): void;
}

/**
 * Holds a speed round that was already running when its page opened, until the players are back at
 * their buzzers. A room's runs on, since others are playing. Needs an injection context.
 */
export function pauseReloadedSpeedRound(): SpeedPause {
  const director = inject(WallDirector);
  const paused = signal(false);
  let gameId: string | undefined;
  injectRound(WALL_GAME)
    .updates.pipe(takeUntilDestroyed())
    .subscribe(({ view, events }) => {
      const isUntouched = view?.gameId !== gameId || (paused() && !events.length);
      gameId = view?.gameId;
      const speed = view?.speed;
      const pauses = isUntouched && mayPauseSpeedRound(view);
      paused.set(pauses);
      if (!pauses || !view || !speed) return;
      director.interject({
        show: () => ({
          ...atRest(view),
          speed: { ...speed, wall: 'ready' },
          prompt: 'Fingers on the buzzers, then resume.',
        }),
        until: NEVER,
      });
    });
  return {
    paused,
    resume() {
      paused.set(false);
      director.interject();
    },
  };
}
