import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { range } from '../../../../engine/numbers';
import { CardFace } from '../../../../engine/side-games/card-table';
import { counted } from '../../../../words/wording';

/** A place for each pair, filled as it is found, so that pairs left can be seen without reading. */
@Component({
  selector: 'app-tray',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './tray.component.scss',
  template: `
    <div class="progress">
      <div class="slots" aria-hidden="true">
        @for (slot of slots(); track slot) {
          <span>
            @if (found()[slot]; as face) {
              <img alt="" [src]="face.image" />
            }
          </span>
        }
      </div>
      <div role="status">
        <p class="message" [textContent]="message()"></p>
        <p class="quiet" [textContent]="left()"></p>
      </div>
    </div>
    <ng-content />
  `,
})
export class TrayComponent {
  readonly pairs = input.required<number>();
  readonly found = input.required<readonly CardFace[]>();
  readonly message = input.required<string>();

  protected readonly slots = computed(() => range(this.pairs()));
  protected readonly left = computed(() => {
    const left = this.pairs() - this.found().length;
    return left ? `${counted(left, 'pair')} left` : 'Well done!';
  });
}
