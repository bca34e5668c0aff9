import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';

/** Steps through a long list a part at a time. */
@Component({
  selector: 'app-pager',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[hidden]': 'total() <= size()' },
  styles: `
    .buttons {
      align-items: center;
      justify-content: center;
    }
  `,
  template: `
    <div class="buttons">
      <button type="button" class="button" [attr.aria-disabled]="first() === 0" (click)="turn(-1)">
        Previous
      </button>
      <span role="status">{{ first() + 1 }}–{{ last() }} of {{ total() }}</span>
      <button
        type="button"
        class="button"
        [attr.aria-disabled]="last() === total()"
        (click)="turn(1)"
      >
        Next
      </button>
    </div>
  `,
})
export class PagerComponent {
  readonly total = input.required<number>();
  readonly size = input.required<number>();
  /** The index of the first item shown. */
  readonly first = input.required<number>();
  readonly turned = output<number>();

  protected readonly last = computed(() => Math.min(this.total(), this.first() + this.size()));

  protected turn(pages: number): void {
    const first = this.first() + pages * this.size();
    if (first >= 0 && first < this.total()) this.turned.emit(first);
  }
}
