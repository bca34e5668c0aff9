import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  output,
  signal,
} from '@angular/core';
import { LIMITS } from '../../../engine/packs/pack';
import { WaitingPhoto } from '../../data/packs/unsaved';
import { isComposing } from '../../shared/ui/keyboard';
import { PhotoDialogComponent } from './photo-dialog.component';
import { ThumbnailComponent } from './thumbnail.component';

type Column = 'answer' | 'description';

/** A row of boxes for each photo. As in a spreadsheet, Enter moves down and Tab across. */
@Component({
  selector: 'app-photo-rows',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PhotoDialogComponent, ThumbnailComponent],
  templateUrl: './photo-rows.component.html',
  styleUrl: './photo-rows.component.scss',
})
export class PhotoRowsComponent {
  readonly photos = input.required<readonly WaitingPhoto[]>();
  readonly changed = output<{ photo: string; change: Partial<WaitingPhoto> }>();
  readonly removed = output<string>();
  /** Enter was pressed in the last row. */
  readonly passed = output();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  protected readonly limits = LIMITS;
  protected readonly cropping = signal('');

  /** False if there is no such row. */
  focus(row: number, column: Column = 'answer'): boolean {
    const box = this.host.querySelectorAll<HTMLElement>(`input.${column}`).item(row);
    box?.focus({ preventScroll: true });
    box?.scrollIntoView({ block: 'center' });
    return !!box;
  }

  protected moveOn(event: KeyboardEvent, row: number, column: Column): void {
    // An input method takes Enter to settle what was typed.
    if (event.key !== 'Enter' || isComposing(event)) return;
    event.preventDefault();
    if (!this.focus(row + 1, column)) this.passed.emit();
  }
}
