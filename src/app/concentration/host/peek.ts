import { Signal, computed } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import {
  BehaviorSubject,
  Observable,
  distinctUntilChanged,
  fromEvent,
  map,
  merge,
  of,
  skip,
  startWith,
  switchMap,
  timer,
} from 'rxjs';
import { isolated } from '../../../words/wording';
import { AnswerCard } from '../../../engine/packs/links/answer-card';

/** Milliseconds that Peek must be held before it shows anything: longer than any slip. */
const RESOLVE = 1000;
/** Milliseconds that the warning stays after a press that was too short. */
const REMINDER = 1500;

type State = 'off' | 'warning' | 'showing';

const WARNING = 'Keep holding Peek to show the answer on this screen.';

/** Shows the answer on the shared screen, to a host who means it. Needs an injection context. */
export class Peek {
  private readonly held = new BehaviorSubject(false);
  private readonly state: Signal<State> = toSignal(
    this.held.pipe(
      distinctUntilChanged(),
      skip(1),
      switchMap((held): Observable<State> => {
        if (held) return warnThen('showing', RESOLVE);
        return this.state() === 'warning' ? warnThen('off', REMINDER) : of('off');
      }),
    ),
    { initialValue: 'off' },
  );

  /** The warning, then the answer; otherwise empty. */
  readonly text = computed(() => {
    if (this.state() !== 'showing') return this.state() === 'warning' ? WARNING : '';
    return isolated(this.card()?.answer ?? 'The puzzle has not arrived yet.');
  });

  constructor(private readonly card: Signal<AnswerCard | null>) {
    merge(fromEvent(document, 'keyup'), fromEvent(window, 'blur'))
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.hold(false));
  }

  hold(held: boolean): void {
    this.held.next(held);
  }
}

function warnThen(next: State, delay: number): Observable<State> {
  return timer(delay).pipe(
    map(() => next),
    startWith<State>('warning'),
  );
}
