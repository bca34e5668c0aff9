import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { PackPrize } from '../../../engine/packs/pack';
import { PacksService } from '../../data/packs/packs.service';
import { StoredPack } from '../../data/packs/stored-packs';
import { PhotosService } from '../../data/photos/photos.service';
import { describeOutcome } from '../outcomes';
import { PhotoButtonComponent } from '../photos/photo-button.component';
import { ThumbnailComponent } from '../photos/thumbnail.component';

/** Gives each saved prize a photo, in place of its wrapped present. */
@Component({
  selector: 'app-prize-photos',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PhotoButtonComponent, ThumbnailComponent],
  styles: `
    :host {
      display: contents;
    }

    li {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.5em;
      padding-block: 0.25em;
      outline: none;
    }

    span {
      flex: 1;
      overflow-wrap: anywhere;
    }

    app-thumbnail {
      width: 3.1em;
    }
  `,
  template: `
    <ul aria-label="Photos of prizes" [hidden]="!pack().prizes.length">
      @for (prize of pack().prizes; track prize.name) {
        <li #row tabindex="-1">
          @if (prize.photo) {
            <app-thumbnail [photo]="prize.photo" />
          }
          <span
            ><bdi>{{ prize.name }}</bdi></span
          >
          @if (prize.photo) {
            <button
              type="button"
              class="link"
              [attr.aria-label]="'Remove the photo of ' + prize.name"
              (click)="give(prize); row.focus()"
            >
              Remove
            </button>
          }
          @let label = prize.photo ? 'Change' : 'Choose a photo';
          <app-photo-button
            [label]="label"
            [fullName]="label + ': ' + prize.name"
            (chosen)="give(prize, $event)"
          />
        </li>
      }
    </ul>
    <p role="alert" class="error">{{ trouble() }}</p>
  `,
})
export class PrizePhotosComponent {
  readonly pack = input.required<StoredPack>();

  private readonly packs = inject(PacksService);
  private readonly photos = inject(PhotosService);

  protected readonly trouble = signal('');

  protected give(prize: PackPrize, photo?: string): void {
    const { id, prizes } = this.pack();
    const changed = { name: prize.name, cents: prize.cents, ...(photo && { photo }) };
    const after = prizes.map((other) => (other === prize ? changed : other));
    this.trouble.set(describeOutcome(this.packs.editPrizes(id, prizes, after)));
    if (prize.photo) this.photos.release([prize.photo]);
  }
}
