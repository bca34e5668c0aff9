import { ChangeDetectionStrategy, Component, effect, input, untracked } from '@angular/core';
import { Timeline } from '../../shared/timeline';

/** Milliseconds. A screen reader passes over a live region that arrives with its words in it. */
const SETTLING = 150;

/** Tells a screen reader, and the announcer if that is on. */
@Component({
  selector: 'app-herald',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'unseen', 'aria-live': 'polite' },
  template: '{{ timeline.scene().said }}',
})
export class HeraldComponent {
  readonly words = input.required<string>();

  protected readonly timeline = new Timeline({ said: '' });

  constructor() {
    effect(() => {
      const said = this.words();
      untracked(() =>
        this.timeline.play([{ hold: SETTLING }, { show: () => ({ said }), speak: said }]),
      );
    });
  }
}
