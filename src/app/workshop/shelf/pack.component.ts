import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { Router } from '@angular/router';
import { packToCsv, packToJson } from '../../../engine/packs/export-pack';
import { LIMITS, Pack, PackPuzzle } from '../../../engine/packs/pack';
import { formatPrizeList, readPrizeList } from '../../../engine/packs/prizes';
import { counted } from '../../../engine/wording';
import { RebusImageComponent } from '../../concentration/rebus/rebus-image.component';
import { PacksService } from '../../data/packs/packs.service';
import { PACK_NOT_HERE } from '../../data/packs/stored-packs';
import { download } from '../../shared/download';
import { linkQuerySignal } from '../../shared/query';
import { DraftService } from '../editor/draft.service';
import { OutletsComponent } from '../sharing/outlets.component';
import { ImporterComponent } from './importer.component';
import { PagerComponent } from './pager.component';

const PAGE = 20;

/** One pack: its name, puzzles and prizes. */
@Component({
  selector: 'app-pack',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ImporterComponent, OutletsComponent, PagerComponent, RebusImageComponent],
  templateUrl: './pack.component.html',
  styleUrl: './pack.component.scss',
})
export class PackComponent {
  private readonly router = inject(Router);
  private readonly draft = inject(DraftService);
  private readonly query = linkQuerySignal();
  protected readonly packs = inject(PacksService);

  protected readonly limits = LIMITS;
  protected readonly notHere = PACK_NOT_HERE;
  protected readonly pageSize = PAGE;
  protected readonly pack = computed(() =>
    this.packs.all().find(({ id }) => id === this.query().get('id')),
  );
  protected readonly wantedFirst = signal(0);
  /** Steps back when the last page's last puzzle is deleted. */
  protected readonly first = computed(() => {
    const lastPage = Math.floor(Math.max(0, (this.pack()?.puzzles.length ?? 0) - 1) / PAGE);
    return Math.min(this.wantedFirst(), lastPage * PAGE);
  });
  protected readonly prizeList = computed(() => formatPrizeList(this.pack()?.prizes ?? []));
  protected readonly prizeOutcome = signal('');

  constructor() {
    this.packs.refresh();
  }

  protected savePrizes(id: string, text: string): void {
    const { prizes, problems } = readPrizeList(text);
    if (problems.length) {
      const [{ line, message }] = problems;
      return this.prizeOutcome.set(`Not saved. Line ${line}: ${message}`);
    }
    this.packs.setPrizes(id, prizes);
    this.prizeOutcome.set(`Saved ${counted(prizes.length, 'prize')}.`);
  }

  protected edit(pack: string, puzzle: PackPuzzle): void {
    this.draft.change({
      ...puzzle,
      accepted: [...puzzle.accepted],
      acceptedFor: puzzle.answer,
      origin: { pack, answer: puzzle.answer, rebus: puzzle.rebus },
    });
    void this.router.navigate(['/workshop']);
  }

  protected exportAs(format: 'json' | 'csv', { name, puzzles, prizes }: Pack): void {
    const [write, type] =
      format === 'json' ? [packToJson, 'application/json'] : [packToCsv, 'text/csv'];
    download(name, format, new Blob([write({ name, puzzles, prizes })], { type }));
  }

  protected delete(id: string): void {
    this.packs.deletePack(id);
    void this.router.navigate(['/workshop/packs']);
  }
}
