import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  inject,
  input,
  linkedSignal,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { LIMITS } from '../../../engine/packs/pack';
import { photoFaultWords } from '../../../words/photos';
import { PrizePicturesService } from '../../data/library/prize-pictures.service';
import { Crop } from '../../data/photos/crop';
import { PhotosService } from '../../data/photos/photos.service';
import { loading } from '../../shared/loading';
import { DialogComponent } from '../../shared/ui/dialog.component';
import { CropperComponent } from './cropper.component';

/** Crops and describes a stored photo. Any boxes put inside it are part of its form. */
@Component({
  selector: 'app-photo-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CropperComponent, DialogComponent],
  styles: `
    :host {
      position: absolute;
      --dialog-width: 30rem;
    }

    form {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.5em;
    }
  `,
  template: `
    <app-dialog heading="Fit the photo" (closed)="closed.emit()">
      <form (submit)="finish(described() ? description.value : undefined)">
        @if (original.value(); as picture) {
          <app-cropper
            [picture]="picture"
            [crop]="crop() ?? picture.crop"
            (adjusted)="crop.set($event(crop() ?? picture.crop))"
          />
        } @else if (original.value() === null || original.error()) {
          <p>This photo cannot be cropped again here.</p>
        }
        <ng-content />
        <label [hidden]="!described()">
          Description, for people who cannot see it
          <input
            #description
            class="field"
            dir="auto"
            placeholder="Optional. Do not give the answer away"
            autocomplete="off"
            [maxLength]="limits.descriptionLength"
            [value]="pictures.description('@' + photo()) ?? ''"
          />
        </label>
        <p role="alert" class="error">{{ trouble() }}</p>
        <div class="buttons">
          <button type="button" class="button" (click)="dialog().close()">Cancel</button>
          <button class="button primary" [attr.aria-disabled]="storing()">Done</button>
        </div>
      </form>
    </app-dialog>
  `,
})
export class PhotoDialogComponent {
  readonly photo = input.required<string>();
  /** False where the description is asked for elsewhere. */
  readonly described = input(true);
  /** The photo's id, which is a new one if it was cropped. `closed` follows. */
  readonly done = output<string>();
  readonly closed = output();

  private readonly life = inject(DestroyRef);
  private readonly photos = inject(PhotosService);
  protected readonly pictures = inject(PrizePicturesService);
  protected readonly dialog = viewChild.required(DialogComponent);

  protected readonly limits = LIMITS;
  protected readonly original = loading(
    async (id) => (await this.photos.uncropped(id)) ?? null,
    this.photo,
  );
  /** Null until it is changed. */
  protected readonly crop = linkedSignal({
    source: this.photo,
    computation: (): Crop | null => null,
  });
  protected readonly storing = signal(false);
  protected readonly trouble = signal('');

  protected async finish(description?: string): Promise<void> {
    if (this.storing()) return;
    this.storing.set(true);
    const crop = this.crop();
    const cropped = crop ? await this.photos.recrop(this.photo(), crop) : { id: this.photo() };
    const fault =
      'refused' in cropped
        ? cropped
        : description !== undefined && (await this.photos.describe(cropped.id, description.trim()));
    this.storing.set(false);
    if (this.life.destroyed) return;
    if (fault) return this.trouble.set(photoFaultWords(fault));
    if ('id' in cropped) this.done.emit(cropped.id);
    this.dialog().close();
  }
}
