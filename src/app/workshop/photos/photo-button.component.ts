import { ChangeDetectionStrategy, Component, inject, input, output, signal } from '@angular/core';
import { photoFaultWords } from '../../../words/photos';
import { isolated } from '../../../words/wording';
import { PHOTO_TYPES } from '../../data/photos/photo';
import { PhotosService } from '../../data/photos/photos.service';
import { PhotoDialogComponent } from './photo-dialog.component';

/** Takes one photo from choosing to cropping. Any boxes put inside it go in its dialog. */
@Component({
  selector: 'app-photo-button',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PhotoDialogComponent],
  styles: `
    @use 'file-button';

    :host {
      display: contents;
    }

    p {
      flex-basis: 100%;
      overflow-wrap: anywhere;
    }
  `,
  template: `
    <label class="button">
      {{ reading() ? 'Reading…' : label() }}
      <input
        #picker
        type="file"
        class="unseen"
        [attr.aria-label]="fullName()"
        [accept]="types"
        (change)="add(picker)"
      />
    </label>
    <p role="alert" class="error">{{ trouble() }}</p>
    @if (added(); as id) {
      <app-photo-dialog [photo]="id" (done)="choose($event)" (closed)="letGo(id)">
        <ng-content />
      </app-photo-dialog>
    }
  `,
})
export class PhotoButtonComponent {
  readonly label = input.required<string>();
  /** For a screen reader, where the label needs what is beside it. */
  readonly fullName = input<string>();
  readonly chosen = output<string>();

  private readonly photos = inject(PhotosService);
  private kept = '';

  protected readonly types = PHOTO_TYPES;
  protected readonly reading = signal(false);
  protected readonly added = signal('');
  protected readonly trouble = signal('');

  protected async add(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    picker.value = '';
    if (!file) return;
    this.reading.set(true);
    const added = await this.photos.add(file);
    this.reading.set(false);
    this.trouble.set('id' in added ? '' : `${isolated(file.name)}: ${photoFaultWords(added)}`);
    if ('id' in added) this.added.set(added.id);
  }

  protected choose(id: string): void {
    this.kept = id;
    this.chosen.emit(id);
  }

  /** The one chosen stays held, so that an Undo and a Redo find it. */
  protected letGo(id: string): void {
    this.added.set('');
    if (id !== this.kept) this.photos.release([id]);
  }
}
