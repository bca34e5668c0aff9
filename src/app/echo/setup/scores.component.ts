import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import { DialogComponent } from '../../shared/ui/dialog.component';
import { EchoRecord, bests } from '../../data/side-games/echo-record';

@Component({
  selector: 'app-echo-scores',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogComponent],
  styles: `
    li {
      display: flex;
      justify-content: space-between;
      gap: 1em;
      padding: 0.5em 0;
      border-bottom: 1px solid var(--trim-dim);
      white-space: nowrap;
    }
    span {
      color: var(--accent);
      overflow-wrap: anywhere;
      white-space: normal;
    }
  `,
  template: `
    <app-dialog #dialog heading="Echo scores" (closed)="closed.emit()">
      <ul>
        @for (line of lines(); track line.label) {
          <li>
            {{ line.label }} <span>{{ line.value }}</span>
          </li>
        } @empty {
          <li>No games yet.</li>
        }
      </ul>
      <p class="error" role="alert">
        {{ asking() ? 'Erase every Echo score? This cannot be undone.' : '' }}
      </p>
      <div class="buttons">
        @if (lines().length > 0) {
          <button type="button" class="button" (click)="asking.set(!asking())">
            {{ asking() ? 'Keep them' : 'Reset scores' }}
          </button>
        }
        @if (asking()) {
          <button type="button" class="button primary" (click)="erased.emit(); dialog.close()">
            Erase
          </button>
        } @else {
          <button type="button" class="button primary" (click)="dialog.close()">Done</button>
        }
      </div>
    </app-dialog>
  `,
})
export class ScoresComponent {
  readonly record = input.required<EchoRecord>();
  readonly erased = output();
  readonly closed = output();

  protected readonly lines = computed(() => bests(this.record()));
  protected readonly asking = signal(false);
}
