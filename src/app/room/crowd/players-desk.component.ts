import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  signal,
  viewChild,
} from '@angular/core';
import { isRace } from '../../../engine/show/crowd/crowd-show';
import { CrowdView, OwnView } from '../../../engine/show/crowd/crowd-view';
import { promptFor } from '../../../words/crowd';
import { AnswerBoxComponent } from '../../concentration/answer-box.component';
import { keepFocus } from '../../shared/ui/keyboard';
import { LiveCrowd } from './live-crowd';
import { StakeComponent } from './stake.component';

/** Where one player answers in private, by typing or by choosing, and hears how it went. */
@Component({
  selector: 'app-players-desk',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnswerBoxComponent, StakeComponent],
  templateUrl: './players-desk.component.html',
  styleUrl: './players-desk.component.scss',
  host: { '[class.over]': 'view().phase === "finale"', '[class.asking]': 'asks() || hasCards()' },
})
export class PlayersDeskComponent {
  readonly view = input.required<CrowdView>();
  readonly own = input.required<OwnView>();

  protected readonly crowd = inject(LiveCrowd);
  private readonly box = viewChild(AnswerBoxComponent);
  /** An answer is on its way. */
  protected readonly sending = signal(false);

  protected readonly prompt = computed(() => promptFor(this.view(), this.own()));
  /** The prompt stays small, to leave room for them. */
  protected readonly hasCards = computed(
    () => this.view().kind === 'pairs' && this.view().phase === 'play',
  );
  protected readonly choices = computed(() => this.own().choices ?? this.view().choices);
  protected readonly mayAnswer = computed(
    () => this.crowd.mayMove() && !this.own().sitsOut && !this.sending(),
  );

  protected readonly asks = computed(() => {
    const [{ phase, takesStakes, answering }, { plays, finished, stake }] = [
      this.view(),
      this.own(),
    ];
    if (phase !== 'play' || !plays || finished) return null;
    return takesStakes ? (stake === null ? 'stake' : null) : answering;
  });

  constructor() {
    // With a real keyboard there is none to raise, and a Race begins on its wall.
    const hasKeyboard = matchMedia('(hover: hover) and (pointer: fine)').matches;
    keepFocus(this.asks, (asks, { arrived }) => {
      const begins = arrived && asks === 'typing' && !isRace(this.view().kind);
      if (begins && hasKeyboard) this.box()?.field()?.nativeElement.focus();
    });
  }

  /** Words that were not taken, or were close, come back to be sent again or mended. */
  protected async guess(text: string): Promise<void> {
    const isMade = this.mayAnswer() && (await this.answer({ type: 'guess', text }));
    const field = this.box()?.field()?.nativeElement;
    // The input has the verdict only once the page has been drawn again.
    const isClose = this.crowd.own()?.verdict === 'close';
    if (field && !field.value && (!isMade || isClose)) field.value = text;
  }

  protected longestWord(choice: string): number {
    return Math.max(...choice.split(/[\s-]/).map(({ length }) => length));
  }

  protected choose(choice: number): void {
    if (this.mayAnswer()) void this.answer({ type: 'choose', choice });
  }

  private async answer(
    given: { type: 'guess'; text: string } | { type: 'choose'; choice: number },
  ): Promise<boolean> {
    this.sending.set(true);
    const isMade = await this.crowd.send({ ...given, seen: this.view().open.length });
    this.sending.set(false);
    return isMade;
  }
}
