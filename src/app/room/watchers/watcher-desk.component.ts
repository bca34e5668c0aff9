import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  effect,
  inject,
  linkedSignal,
} from '@angular/core';
import { guessingWords } from '../../../words/watchers';
import { AnswerBoxComponent } from '../../concentration/answer-box.component';
import { WallDirector } from '../../concentration/wall/wall-director';
import { RoomService } from '../connection/room.service';

/** A watcher's private answer box. It makes no sound and keeps no guess on show, for a player may be near. */
@Component({
  selector: 'app-watcher-desk',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnswerBoxComponent],
  styleUrl: './watcher-desk.component.scss',
  template: `
    @if (!scene().outcome) {
      <form
        appAnswerBox
        [open]="open()"
        (asked)="open.set(mayGuess())"
        (answered)="guess($event)"
        (escaped)="open.set(false)"
      >
        <p
          role="status"
          [class.raised]="open() && own()?.verdict === 'close'"
          [class.unseen]="open() && own()?.verdict !== 'close'"
          [class.solved]="own()?.verdict === 'right'"
          [textContent]="words()"
        ></p>
        @if (own()?.left) {
          <button class="button primary" data-solve [attr.aria-disabled]="!mayGuess()">
            Solve
          </button>
        }
      </form>
    }
  `,
})
export class WatcherDeskComponent {
  private readonly room = inject(RoomService);
  protected readonly scene = inject(WallDirector).scene;

  protected readonly own = computed(() => this.room.known().guessing);
  private readonly movesOut = computed(() =>
    Math.max(0, (this.own()?.backAt ?? 0) - (this.room.latest()?.move ?? 0)),
  );
  protected readonly mayGuess = computed(() => !!this.own()?.left && !this.movesOut());
  protected readonly words = computed(() => guessingWords(this.own(), this.movesOut()));
  /** It shuts when they may guess no more, so that a phone's keyboard gives the wall back. */
  protected readonly open = linkedSignal({ source: this.mayGuess, computation: () => false });

  constructor() {
    const desk = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    // The box hands the focus back as it shuts.
    effect(() => {
      if (!this.open() && desk.contains(document.activeElement))
        desk.querySelector('button')?.focus();
    });
  }

  protected guess(text: string): void {
    const game = this.own()?.game;
    if (game) void this.room.move({ type: 'guess', game, intent: { type: 'guess', text } });
  }
}
