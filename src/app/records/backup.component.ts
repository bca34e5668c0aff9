import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { counted, listed } from '../../words/wording';
import { Backup, MAX_BACKUP_BYTES, readBackup, writeBackup } from '../data/backup/backup-file';
import { BackupService, ImportReport } from '../data/backup/backup.service';
import { RegisteredFormat, formatNamed } from '../data/backup/stored-formats';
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
  private readonly backups = inject(BackupService);
  private readonly storage = inject(LocalStorageService);
  protected readonly outcome = signal('');
  protected readonly error = signal('');
  protected readonly confirming = signal(false);

  protected export(): void {
    const now = new Date();
    const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
      .map((part) => String(part).padStart(2, '0'))
      .join('-');
    const file = new Blob([writeBackup(this.backups.gather(), now)], { type: 'application/json' });
    download(`concentration-backup-${day}`, 'json', file);
    this.say('Exported. Look for the file in your downloads.');
  }

  protected async import(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    this.say('');
    // One byte over the limit is enough to refuse a huge file.
    const bytes = await file
      .slice(0, MAX_BACKUP_BYTES + 1)
      .arrayBuffer()
      .catch(() => null);
    picker.value = '';
    if (!bytes) return this.refuse('This file could not be opened.');
    const backup = readBackup(new Uint8Array(bytes));
    if ('error' in backup) return this.refuse(backup.error);
    const merged = this.backups.merge(backup);
    if ('error' in merged) return this.refuse(merged.error);
    this.say(describeImport(backup, merged));
  }

  protected confirm(): void {
    this.say('');
    this.confirming.set(true);
  }

  protected erase(): void {
    this.storage.eraseAll();
    this.say('Everything has been erased.');
  }

  private say(outcome: string): void {
    this.outcome.set(outcome);
    this.error.set('');
  }

  private refuse(cause: string): void {
    this.error.set(`${cause} Nothing was changed.`);
  }
}

function describeImport(backup: Backup, { changed, skipped, leftOut }: ImportReport): string {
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
  return [
    changed.length ? `Imported: ${labels(changed)}.` : 'Nothing new was imported.',
    damaged.length && `Set aside from the file: ${listed(damaged)}.`,
    skipped.length &&
      `This browser’s ${labels(skipped)} cannot be read, and stayed untouched. To use the file’s instead: export, erase, then import both files.`,
    left.length && `Left in the file: ${left.join('; ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
