import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  Injector,
  afterNextRender,
  computed,
  inject,
  input,
  linkedSignal,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { Router } from '@angular/router';
import { counted } from '../../../words/wording';
import { WaitingPhoto } from '../../data/packs/unsaved';
import { PackNameComponent } from '../pack-name.component';
import { UnsavedService } from '../unsaved.service';
import { PhotoDropComponent } from './photo-drop.component';
import { PhotoRowsComponent } from './photo-rows.component';
import { PHOTO_PACK_NAME, WaitingPhotosService } from './waiting-photos.service';

/** Takes photos, asks for their answers, and saves them as a new pack or into the pack given. */
@Component({
  selector: 'app-photo-sheet',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PackNameComponent, PhotoDropComponent, PhotoRowsComponent],
  templateUrl: './photo-sheet.component.html',
  styleUrl: './photo-sheet.component.scss',
  host: { class: 'panel', '[class.filled]': '!brief() && waiting().length' },
})
export class PhotoSheetComponent {
  readonly packId = input('');
  /** Shows only the way in. */
  readonly brief = input(false);
  readonly begun = output();

  private readonly router = inject(Router);
  private readonly injector = inject(Injector);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly unsaved = inject(UnsavedService);
  private readonly rows = viewChild(PhotoRowsComponent);
  protected readonly service = inject(WaitingPhotosService);

  protected readonly counted = counted;
  protected readonly usualName = PHOTO_PACK_NAME;
  protected readonly waiting = computed(() => this.service.at(this.packId()));
  protected readonly name = computed(() => this.unsaved.at('').photosName);
  /** How many files are yet to be read. */
  protected readonly unread = signal(0);
  protected readonly saving = signal(false);
  protected readonly outcome = linkedSignal({ source: this.packId, computation: () => '' });
  protected readonly refusals = linkedSignal({
    source: this.packId,
    computation: (): readonly { name: string; cause: string }[] => [],
  });

  protected async add(files: readonly File[]): Promise<void> {
    const [place, firstNew] = [this.packId(), this.waiting().length];
    this.begun.emit();
    this.outcome.set('');
    if (!this.unread()) this.refusals.set([]);
    this.unread.update((count) => count + files.length);
    let isFirst = true;
    for (const file of files) {
      const cause = await this.service.add(place, file);
      this.unread.update((count) => count - 1);
      if (cause) this.refusals.update((others) => [...others, { name: file.name, cause }]);
      else if (isFirst) this.invite(firstNew);
      isFirst &&= !!cause;
    }
  }

  protected change(photo: string, change: Partial<WaitingPhoto>): void {
    this.outcome.set('');
    this.service.change(this.packId(), photo, change);
  }

  protected rename(photosName: string): void {
    this.unsaved.keep('', { photosName });
  }

  protected async save(): Promise<void> {
    if (this.saving() || this.unread()) return;
    this.saving.set(true);
    const { message, row, madePack } = await this.service.save(this.packId());
    this.saving.set(false);
    if (madePack) {
      void this.router.navigate(['/workshop/pack'], { queryParams: { id: madePack } });
      return;
    }
    this.outcome.set(message);
    if (row !== undefined) this.rows()?.focus(row);
    else if (!this.waiting().length) this.host.querySelector('input')?.focus();
  }

  /** Puts the cursor in a new row, unless someone is typing in another. */
  private invite(row: number): void {
    if (!this.host.isConnected) return;
    afterNextRender(
      () => {
        if (!this.host.querySelector('.field:focus')) this.rows()?.focus(row);
      },
      { injector: this.injector },
    );
  }
}
