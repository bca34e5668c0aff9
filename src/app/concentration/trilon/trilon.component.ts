import { ChangeDetectionStrategy, Component, computed, input, linkedSignal } from '@angular/core';
import { Face } from '../../../engine/game/view';
import { SquareScene, contentName } from '../show/scene';
import { angleShowing } from './angle';

/** Draws and turns one prism. */
@Component({
  selector: 'app-trilon',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './trilon.component.scss',
  host: {
    'aria-hidden': 'true',
    '[attr.data-showing]': 'square().face',
    '[style.transform]': '"rotateY(" + angle() + "deg)"',
  },
  template: `
    <span class="face number">{{ number() }}</span>
    <span class="face prize" [attr.data-kind]="square().content?.kind">
      @if (square().picture; as picture) {
        <img alt="" [src]="picture" />
      }
      <ng-container>{{ label() }}</ng-container>
    </span>
    <!-- Inline, because Chromium caches a style sheet's result, and would keep old rebuses alive. -->
    <span class="face puzzle" [style.background-image]="square().piece && 'var(--rebus)'"></span>
  `,
})
export class TrilonComponent {
  readonly number = input.required<number>();
  readonly square = input.required<SquareScene>();

  protected readonly angle = linkedSignal<Face, number>({
    source: () => this.square().face,
    computation: (face, previous) => angleShowing(face, previous?.value ?? 0),
  });

  protected readonly label = computed(() => {
    const { content } = this.square();
    return content ? contentName(content) : '';
  });
}
