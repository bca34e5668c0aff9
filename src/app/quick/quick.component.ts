import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  ElementRef,
  computed,
  inject,
  viewChild,
} from '@angular/core';
import {
  POINTS_A_SQUARE,
  PENALTY,
  QUICK_SHAPE,
  QUICK_SQUARES,
  REBUSES,
  totalOf,
  worth,
} from '../../engine/rounds/quick/quick-round';
import { range } from '../../engine/numbers';
import { BoardComponent } from '../concentration/board/board.component';
import { keepScreenAwake } from '../shared/screen';
import { DeadEndComponent } from '../shared/ui/dead-end.component';
import { keepFocus } from '../shared/ui/keep-focus';
import { TopBarComponent } from '../shared/ui/top-bar.component';
import { QuickService } from './quick.service';
import { QuickSummaryComponent } from './summary.component';

/** The quick round's stage: the scores, the wall, and a desk with one big button. */
@Component({
  selector: 'app-quick',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [BoardComponent, DeadEndComponent, QuickSummaryComponent, TopBarComponent],
  providers: [QuickService],
  templateUrl: './quick.component.html',
  styleUrl: './quick.component.scss',
})
export class QuickComponent {
  protected readonly quick = inject(QuickService);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly changes = inject(ChangeDetectorRef);
  private readonly box = viewChild<ElementRef<HTMLInputElement>>('box');

  protected readonly shape = QUICK_SHAPE;
  protected readonly penalty = PENALTY * POINTS_A_SQUARE;
  private readonly phase = computed(() => this.quick.scene().phase);
  private readonly scores = computed(() => this.quick.round()?.scores ?? []);
  protected readonly lamps = computed(() =>
    range(REBUSES).map((index) => ({
      score: this.scores().at(index),
      current: index === this.scores().length && !['intro', 'answer'].includes(this.phase()),
    })),
  );
  protected readonly total = computed(() => {
    const round = this.quick.round();
    return round ? totalOf(round) : 0;
  });
  protected readonly worth = computed(() => {
    const round = this.quick.round();
    return round ? worth(round) : 0;
  });
  protected readonly justSolved = computed(
    () => this.phase() === 'answer' && !!this.scores().at(-1),
  );
  protected readonly canOpenMore = computed(() => this.quick.round()?.open !== QUICK_SQUARES);

  protected readonly mainLabel = computed(() => {
    if (this.phase() === 'intro') return 'Start';
    if (this.phase() !== 'answer') return 'I know it!';
    return this.scores().length < REBUSES ? 'Next rebus' : 'See your score';
  });

  constructor() {
    keepScreenAwake(() => this.phase() === 'opening');
    keepFocus(this.phase, (phase, { lost }) => {
      // The answer box would raise a phone's keyboard unasked, so a button takes lost focus.
      if (lost && phase !== 'wait') this.host.querySelector<HTMLElement>('[data-main]')?.focus();
    });
  }

  protected pressMain(): void {
    if (this.phase() === 'intro') void this.quick.start();
    else if (this.phase() === 'answer') this.quick.next();
    else if (this.phase() === 'opening') this.buzz();
  }

  protected solve(event: Event): void {
    event.preventDefault();
    const box = this.box()?.nativeElement;
    if (!box) return;
    const guess = box.value.trim();
    box.value = '';
    box.focus();
    if (guess) this.quick.guess(guess);
  }

  protected openOn(): void {
    if (this.canOpenMore()) this.quick.openOn();
  }

  private buzz(): void {
    this.quick.stop();
    // A phone raises its keyboard only for a focus given during the tap.
    this.changes.detectChanges();
    this.box()?.nativeElement.focus();
  }
}
