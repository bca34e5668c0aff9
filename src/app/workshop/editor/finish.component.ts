import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import { LIMITS, PackPuzzle } from '../../../engine/packs/pack';
import { CANVAS } from '../../../engine/rebus/art/grid';
import { renderRebus } from '../../../engine/rebus/art/render';
import { LibraryService } from '../../data/library/library.service';
import { PacksService, wasMade } from '../../data/packs/packs.service';
import { SettingsService } from '../../data/settings.service';
import { download } from '../../shared/download';
import { describeOutcome } from '../outcomes';
import { PackActionsComponent } from '../sharing/pack-actions.component';
import { DraftService } from './draft.service';

const NEW_PACK = '';
const IMAGE_SCALE = 1.5;

/** What can be done with a finished puzzle. */
@Component({
  selector: 'app-finish',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PackActionsComponent],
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
  /** The pack that the player picked, which a change made in another tab must not unpick. */
  protected readonly picked = signal<string | null>(null);
  protected readonly target = computed(() => {
    const ids = [NEW_PACK, ...this.packs.all().map(({ id }) => id)];
    const wanted = [this.picked(), this.draft.current().origin?.pack];
    return wanted.find((id) => ids.some((other) => other === id)) ?? ids[ids.length - 1];
  });

  protected save(): void {
    const { origin } = this.draft.current();
    const target = this.target();
    const replacing = origin?.pack === target ? origin : undefined;
    const { id, outcome } =
      target === NEW_PACK
        ? this.packs.create({ puzzles: [this.puzzle()] })
        : { id: target, outcome: this.packs.savePuzzle(target, this.puzzle(), replacing) };
    this.outcome.set(describeOutcome(outcome, `Saved in “${this.packs.find(id)?.name}”.`));
    if (!wasMade(outcome)) return;
    this.picked.set(id);
    // The next phrase typed here is a new puzzle, and must not replace this one.
    if (origin) this.draft.change({ origin: null });
  }

  protected async saveImage(): Promise<void> {
    try {
      const { layout, pictures } = await this.library.artwork(this.puzzle().rebus);
      // Not named after the answer, which would give it away to whoever is sent the file.
      const { twoTone, look } = this.settings();
      download('rebus', 'png', await toPng(renderRebus(layout, pictures, twoTone, look)));
    } catch {
      this.outcome.set('The image could not be made.');
    }
  }
}

async function toPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = document.createElement('canvas');
  canvas.width = CANVAS.width * IMAGE_SCALE;
  canvas.height = CANVAS.height * IMAGE_SCALE;
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('No image was made.')))),
  );
}
