import { ChangeDetectionStrategy, Component, Signal, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Observable, filter, map, of, startWith, switchMap, takeWhile, timer } from 'rxjs';
import { ClockReading } from '../../../engine/room/protocol';
import { RoomService } from '../connection/room.service';

/** Milliseconds. */
const TICK = 250;

/** A clock that is kept elsewhere: the host's for a turn, or the server's for an answer. */
@Component({
  selector: 'app-far-clock',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    p {
      position: fixed;
      inset: auto 0.6rem 0.6rem auto;
      z-index: 7;
      width: 2em;
      border: 0.08em solid var(--frame-edge);
      border-radius: 50%;
      background: var(--panel);
      box-shadow: 0 0.1em 0.4em #000;
      color: var(--accent);
      font: 2rem / 1.84 var(--display);
      text-align: center;
      pointer-events: none;

      @media (min-width: 600px) and (min-aspect-ratio: 6/5) and (min-height: 561px) {
        inset: 4.4rem 1.4rem auto auto;
        font-size: 3.2rem;
      }
    }

    /* A phone's keyboard is up, and covers the foot of the screen. */
    @media (max-width: 599px) {
      .answering {
        inset: 0.2rem 0.3rem auto auto;
        font-size: 1.4rem;
      }
    }

    .urgent {
      background: #b3201b;
      color: #fff;
    }
  `,
  template: `
    @if (toAnswer(); as left) {
      <p
        role="timer"
        class="answering"
        aria-label="Time to answer"
        [class.urgent]="left <= 5"
        [textContent]="left"
      ></p>
    } @else if (room.hasHost() && !room.latest()?.game?.next && forTurn(); as left) {
      <p role="timer" aria-label="Turn clock" [class.urgent]="left <= 5" [textContent]="left"></p>
    }
  `,
})
export class FarClockComponent {
  protected readonly room = inject(RoomService);

  protected readonly forTurn = secondsOn(
    this.room.updates.pipe(
      map(({ clock }) => clock),
      filter((clock) => clock !== undefined),
    ),
  );
  protected readonly toAnswer = secondsOn(
    this.room.updates.pipe(
      startWith(this.room.latest()),
      map((update) => (update?.timeToAnswer ? { left: update.timeToAnswer, running: true } : null)),
    ),
  );
}

function secondsOn(readings: Observable<ClockReading>): Signal<number | undefined> {
  return toSignal(
    readings.pipe(
      switchMap(timeLeft),
      map((left) => Math.max(0, Math.ceil(left / 1000))),
    ),
  );
}

function timeLeft(clock: ClockReading): Observable<number> {
  if (!clock?.running) return of(clock?.left ?? 0);
  const endsAt = Date.now() + clock.left;
  return timer(0, TICK).pipe(
    map(() => endsAt - Date.now()),
    takeWhile((left) => left > 0, true),
  );
}
