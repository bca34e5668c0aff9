import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { counted, listed } from '../../words/wording';
import { BackupFilesService, Imported } from '../data/backup/backup-files.service';
import { RegisteredFormat, formatNamed } from '../data/backup/stored-formats';
import { PhotosService } from '../data/photos/photos.service';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { download } from '../shared/download';
import { DialogComponent } from '../shared/ui/dialog.component';

@Component({
  selector: 'app-backup',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogComponent],
  host: { class: 'panel' },
  templateUrl: './backup.component.html',
  styles: `
    p:empty {
      position: absolute;
    }

    [role='status'] {
      color: var(--accent);
    }

    .link {
      min-height: 2.75rem;
    }

    app-dialog {
      display: contents;
    }
  `,
})
export class BackupComponent {
  private readonly backups = inject(BackupFilesService);
  private readonly photos = inject(PhotosService);
  private readonly storage = inject(LocalStorageService);
  protected readonly outcome = signal('');
  protected readonly error = signal('');
  protected readonly confirming = signal(false);
  /** Photos take a while, and nothing may be erased under them. */
  protected readonly busy = signal(false);
  private lastWork = Promise.resolve();

  protected export(): Promise<void> {
    return this.inTurn(async () => {
      const now = new Date();
      const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
        .map((part) => String(part).padStart(2, '0'))
        .join('-');
      const exported = await this.backups.export(now);
      if ('error' in exported) return this.refuse(exported.error);
      download(`concentration-backup-${day}`, exported.extension, exported.file);
      const missing = await this.backups.missingPhotos();
      const lack = ` It lacks ${counted(missing, 'photo')} that this browser does not have.`;
      this.say(`Exported. Look for the file in your downloads.${missing ? lack : ''}`);
    });
  }

  protected async import(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    await this.inTurn(async () => {
      const imported = await this.backups.import(file);
      if ('error' in imported) return this.refuse(imported.error);
      const missing = await this.backups.missingPhotos();
      const lack = ` Your packs still lack ${counted(missing, 'photo')}. Photos come only in a zip, and a damaged one is left out.`;
      this.say(describeImport(imported) + (missing ? lack : ''));
    });
    picker.value = '';
  }

  protected confirm(): void {
    this.say('');
    this.confirming.set(true);
  }

  protected erase(): Promise<void> {
    this.storage.eraseAll();
    return this.inTurn(async () => {
      const fault = await this.photos.eraseAll();
      if (!fault) return this.say('Everything has been erased.');
      this.error.set(
        'Everything has been erased but any photos, which this browser would not open. To be sure, clear this site’s data in its settings.',
      );
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const start = (): Promise<void> => {
      this.say('');
      this.busy.set(true);
      return work().finally(() => this.busy.set(false));
    };
    this.say('');
    return (this.lastWork = this.lastWork.then(start, start));
  }

  private say(outcome: string): void {
    this.outcome.set(outcome);
    this.error.set('');
  }

  private refuse(cause: string): void {
    this.error.set(`${cause} Nothing was changed.`);
  }
}

function describeImport({ backup, changed, skipped, leftOut, newPhotos }: Imported): string {
  const labels = (formats: readonly RegisteredFormat[]): string =>
    listed(formats.map(({ label }) => label));
  const damaged = [...backup.contents]
    .filter(([format, { setAside }]) => setAside.length > 0 && !skipped.includes(format))
    .map(
      ([{ label }, { setAside }]) =>
        `${counted(setAside.length, 'damaged entry', 'damaged entries')} in its ${label}`,
    );
  const unreadable = [...backup.unreadable.keys()].map(
    (name) => `its ${formatNamed(name)?.label ?? `“${name}”`}, which cannot be read`,
  );
  const left = [...leftOut, ...unreadable];
  const imported = changed.map(({ label }) => label);
  if (newPhotos) imported.push(counted(newPhotos, 'photo'));
  return [
    imported.length ? `Imported: ${listed(imported)}.` : 'Nothing new was imported.',
    damaged.length && `Set aside from the file: ${listed(damaged)}.`,
    skipped.length &&
      `This browser’s ${labels(skipped)} cannot be read, and stayed untouched. To use the file’s instead: export, erase, then import both files.`,
    left.length && `Left in the file: ${left.join('; ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
