import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  inject,
  input,
  output,
} from '@angular/core';
import {
  POINTS_A_SQUARE,
  PENALTY,
  QUICK_SHAPE,
  QUICK_SQUARES,
  QUICK_REBUSES,
} from '../../../engine/rounds/quick/quick-round';
import { range, sum } from '../../../engine/numbers';
import { AnswerBoxComponent } from '../answer-box.component';
import { BoardComponent } from '../board/board.component';
import { keepScreenAwake } from '../../shared/screen';
import { keepFocus } from '../../shared/ui/keyboard';
import { TopBarComponent } from '../../shared/ui/top-bar.component';
import { QuickDirector } from './quick-director';
import { QuickSummaryComponent } from './summary.component';

/** The quick round's stage: the scores, the wall, and a desk with one big button. */
@Component({
  selector: 'app-quick-stage',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnswerBoxComponent, BoardComponent, QuickSummaryComponent, TopBarComponent],
  providers: [QuickDirector],
  templateUrl: './quick-stage.component.html',
  styleUrl: './quick-stage.component.scss',
})
export default class QuickStageComponent {
  readonly nextLabel = input.required<string>();
  /** There is no round yet, and Start reports `continued`. */
  readonly introducing = input(false);
  /** For a player who has a best to beat. */
  readonly best = input<number | null>(null);
  readonly beatBest = input(false);
  readonly continued = output();

  protected readonly director = inject(QuickDirector);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  protected readonly shape = QUICK_SHAPE;
  protected readonly penalty = PENALTY * POINTS_A_SQUARE;
  protected readonly phase = computed(() =>
    this.introducing() ? 'intro' : this.director.scene().phase,
  );
  private readonly scores = computed(() => this.director.view()?.scores ?? []);
  protected readonly lamps = computed(() =>
    range(QUICK_REBUSES).map((index) => ({
      score: this.scores().at(index),
      current: index === this.scores().length && !['intro', 'answer'].includes(this.phase()),
    })),
  );
  protected readonly total = computed(() => sum(this.scores()));
  protected readonly justSolved = computed(
    () => this.phase() === 'answer' && !!this.scores().at(-1),
  );
  protected readonly canOpenMore = computed(() => this.director.view()?.open !== QUICK_SQUARES);

  protected readonly mainLabel = computed(() => {
    if (this.phase() === 'intro') return 'Start';
    if (this.phase() !== 'answer') return 'I know it!';
    return this.scores().length < QUICK_REBUSES ? 'Next rebus' : 'See your score';
  });

  constructor() {
    keepScreenAwake(() => this.phase() === 'opening');
    keepFocus(this.phase, (phase, { lost }) => {
      // The answer box would raise a phone's keyboard unasked, so a button takes lost focus.
      if (lost && phase !== 'wait') this.host.querySelector<HTMLElement>('[data-main]')?.focus();
    });
  }

  protected pressMain(): void {
    if (this.phase() === 'intro') this.continued.emit();
    else if (this.phase() === 'answer') this.director.send({ type: 'next' });
    else if (this.phase() === 'opening') this.director.send({ type: 'stop' });
  }

  protected openOn(): void {
    if (this.canOpenMore()) this.director.send({ type: 'start' });
  }
}
