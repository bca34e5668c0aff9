import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { ordinal } from '../../../words/ceremony';
import { PodiumPlace } from './podium-entry';
import { ShrinkToFitComponent } from './shrink-to-fit.component';

/** A giant trilon on a plinth. It holds no name or score until it turns. */
@Component({
  selector: 'app-podium-tower',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ShrinkToFitComponent],
  templateUrl: './podium-tower.component.html',
  styleUrl: './podium-tower.component.scss',
  host: {
    '[attr.data-place]': 'number()',
    '[class.turned]': 'turned()',
    '[class.awaited]': 'awaited()',
  },
})
export class PodiumTowerComponent {
  /** Null if nobody scored. The face then bears the content. */
  readonly place = input.required<PodiumPlace | null>();
  /** False where there is nobody to come ahead of. */
  readonly ranked = input.required<boolean>();
  readonly turned = input.required<boolean>();
  /** The drums are rolling for it. */
  readonly awaited = input(false);

  protected readonly ordinal = ordinal;
  protected readonly number = computed(() => this.place()?.place ?? 1);
  protected readonly shown = computed(() => (this.turned() ? this.place() : null));
  /** Whoever has the place alone gives the whole face their colour. */
  protected readonly sole = computed(() => {
    const shown = this.shown();
    return shown?.named.length === 1 && !shown.more ? shown.named[0] : null;
  });
}
