import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { tellingParts } from '../../../words/short-names';

/** A name on one line. If it has to be cut, what tells it from those beside it stays in view. */
@Component({
  selector: 'app-fitted-name',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host,
    bdi {
      display: flex;
      min-width: 0;
    }

    span {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: pre;
    }

    .brief {
      flex: none;
    }

    span:not(.brief, :only-child) {
      min-width: 2.8em;
    }
  `,
  template: `
    <bdi>
      @for (part of parts(); track $index) {
        <span [class.brief]="part.length < 7">{{ part }}</span>
      }
    </bdi>
  `,
})
export class FittedNameComponent {
  readonly name = input.required<string>();
  readonly among = input.required<readonly string[]>();

  protected readonly parts = computed(() => tellingParts(this.name(), this.among()));
}
