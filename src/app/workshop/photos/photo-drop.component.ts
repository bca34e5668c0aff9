import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  output,
  signal,
} from '@angular/core';
import { PHOTO_TYPES } from '../../data/photos/photo';
import { takesText } from '../../shared/ui/keyboard';
import { holdsPhotos } from './photo-files';

/** Every way in for photos: chosen, taken, or dropped or pasted anywhere on the page. */
@Component({
  selector: 'app-photo-drop',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './photo-drop.component.scss',
  host: {
    '[class.dropping]': 'dropping()',
    '(document:dragover)': 'dragOver($event)',
    '(document:dragleave)': 'dropping.set(false)',
    '(document:drop)': 'drop($event)',
    '(document:paste)': 'paste($event)',
  },
  template: `
    <div class="buttons">
      <label class="button primary">
        Add photos
        <input
          #picker
          type="file"
          class="unseen"
          multiple
          [accept]="types"
          (change)="pick(picker)"
        />
      </label>
      <label class="button camera">
        Take one
        <input
          #camera
          type="file"
          class="unseen"
          capture="environment"
          [accept]="types"
          (change)="pick(camera)"
        />
      </label>
    </div>
    <p class="quiet">
      <span>Or drop or paste them here.</span> They stay on this device unless you send them.
    </p>
  `,
})
export class PhotoDropComponent {
  readonly brought = output<readonly File[]>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  protected readonly types = PHOTO_TYPES;
  protected readonly dropping = signal(false);

  protected pick(picker: HTMLInputElement): void {
    const files = [...(picker.files ?? [])];
    picker.value = '';
    if (files.length) this.brought.emit(files);
  }

  /** A drop that just misses must not have the browser leave the page for the file. */
  protected dragOver(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.dropping.set([...event.dataTransfer.items].some(({ type }) => type.startsWith('image/')));
  }

  protected drop(event: DragEvent): void {
    this.dropping.set(false);
    const files = event.dataTransfer?.files;
    if (!files?.length) return;
    event.preventDefault();
    if (holdsPhotos(files) || event.composedPath().includes(this.host))
      this.brought.emit([...files]);
  }

  /** A spreadsheet copies its cells with a picture of them, and a text box wants the cells. */
  protected paste(event: ClipboardEvent): void {
    const copied = event.clipboardData;
    if (!copied || !holdsPhotos(copied.files)) return;
    if (takesText(event.target) && copied.types.includes('text/plain')) return;
    event.preventDefault();
    this.brought.emit([...copied.files]);
  }
}
