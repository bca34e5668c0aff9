import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** A row of trilons, each --square wide, that turn one by one to spell our own word. */
@Component({
  selector: 'app-letter-row',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './letter-row.component.scss',
  host: { 'aria-hidden': 'true' },
  template: `
    @for (letter of letters(); track $index) {
      <span class="trilon" [style.--order]="$index" [style.--row]="($index * 5) / $count">
        <span class="letter" [attr.data-letter]="letter"></span>
      </span>
    }
  `,
})
export class LetterRowComponent {
  readonly word = input.required<string>();

  protected readonly letters = computed(() => [...this.word().toUpperCase()]);
}
