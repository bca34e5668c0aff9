import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { counted } from '../../engine/wording';
import { StartFormComponent } from '../concentration/start/start-form.component';
import { PuzzleSource } from '../data/games/game-link';
import { PACKS } from '../data/packs/stored-packs';
import { injectStore } from '../data/storage/local-storage.service';
import { DialogComponent } from '../shared/ui/dialog.component';

/** Starts any of the player's packs, and shows nothing that is in one. */
@Component({
  selector: 'app-pack-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogComponent, StartFormComponent],
  host: { '[hidden]': 'packs().length === 0' },
  styleUrl: './pack-list.component.scss',
  template: `
    <ul aria-label="Your packs">
      @for (pack of packs(); track pack.id) {
        <li>
          <button
            type="button"
            class="button"
            (click)="chosen.set({ name: pack.name, source: { pack: pack.id } })"
          >
            <span dir="auto">{{ pack.name }}</span>&ngsp;<small
              >Play {{ counted(pack.puzzles.length, 'puzzle') }}</small
            >
          </button>
        </li>
      }
    </ul>
    @if (chosen(); as pack) {
      <app-dialog heading="Who is playing?" (closed)="chosen.set(null)">
        <p class="quiet" dir="auto">{{ pack.name }}</p>
        <app-start-form [source]="pack.source" />
      </app-dialog>
    }
  `,
})
export class PackListComponent {
  private readonly stored = injectStore(PACKS).value;

  protected readonly counted = counted;
  /** The newest first. */
  protected readonly packs = computed(() =>
    this.stored()
      .filter(({ puzzles }) => puzzles.length > 0)
      .reverse(),
  );
  protected readonly chosen = signal<{ name: string; source: PuzzleSource } | null>(null);
}
