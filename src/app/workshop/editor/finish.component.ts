import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { renderRebus } from '../../../engine/rebus/art/render';
import { LibraryService } from '../../data/library/library.service';
import { download } from '../../shared/download';
import { SettingsService } from '../../data/settings.service';
import { LIMITS, PackPuzzle } from '../../../engine/packs/pack';
import { PacksService } from '../../data/packs/packs.service';
import { OutletsComponent } from '../sharing/outlets.component';
import { toPng } from '../sharing/png';
import { DraftService } from './draft.service';

const NEW_PACK = '';

/** What can be done with a finished puzzle. */
@Component({
  selector: 'app-finish',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [OutletsComponent],
  templateUrl: './finish.component.html',
  styleUrl: './finish.component.scss',
  host: { class: 'panel' },
})
export class FinishComponent {
  readonly puzzle = input.required<PackPuzzle>();

  private readonly library = inject(LibraryService);
  private readonly settings = inject(SettingsService).current;
  protected readonly draft = inject(DraftService);
  protected readonly packs = inject(PacksService);

  protected readonly limits = LIMITS;
  protected readonly alone = computed(() => ({ name: '', puzzles: [this.puzzle()], prizes: [] }));
  private readonly content = computed(() => JSON.stringify(this.puzzle()));
  protected readonly outcome = linkedSignal({ source: this.content, computation: () => '' });
  private readonly originPack = computed(() => this.draft.current().origin?.pack);
  protected readonly target = linkedSignal(() => {
    const all = this.packs.all();
    return (all.find(({ id }) => id === this.originPack()) ?? all.at(-1))?.id ?? NEW_PACK;
  });

  protected save(): void {
    const { origin } = this.draft.current();
    const pack = this.target() || this.packs.create({ name: '', puzzles: [], prizes: [] });
    const replacing = origin?.pack === pack ? origin : undefined;
    const saved = this.packs.savePuzzle(pack, this.puzzle(), replacing);
    const name = this.packs.all().find(({ id }) => id === pack)?.name;
    // The next phrase typed here is a new puzzle, and must not replace this one.
    if (saved && origin) this.draft.change({ origin: null });
    this.target.set(pack);
    this.outcome.set(
      saved
        ? `Saved in “${name}”.`
        : `Not saved: that pack is gone, or holds its ${LIMITS.puzzles} puzzles already.`,
    );
  }

  protected async saveImage(): Promise<void> {
    try {
      const { layout, pictures } = await this.library.artwork(this.puzzle().rebus);
      // Not named after the answer, which would give it away to whoever is sent the file.
      download('rebus', 'png', await toPng(renderRebus(layout, pictures, this.settings().twoTone)));
    } catch {
      this.outcome.set('The image could not be made.');
    }
  }
}
