import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  linkedSignal,
  signal,
} from '@angular/core';
import { Router } from '@angular/router';
import { packToCsv, packToJson } from '../../../engine/packs/files/export-pack';
import { LIMITS, Pack, PackPuzzle } from '../../../engine/packs/pack';
import { markOf } from '../../../engine/packs/play/pack-run';
import { RebusImageComponent } from '../../concentration/rebus/rebus-image.component';
import { PacksService, wasMade } from '../../data/packs/packs.service';
import { PACK_NOT_HERE } from '../../data/packs/stored-packs';
import { download } from '../../shared/download';
import { linkQuerySignal } from '../../shared/links';
import { DraftService } from '../editor/draft.service';
import { describeOutcome } from '../outcomes';
import { PagerComponent } from '../pager.component';
import { PackActionsComponent } from '../sharing/pack-actions.component';
import { ImporterComponent } from '../importing/importer.component';
import { PrizeListComponent } from './prize-list.component';

const PAGE = 20;

/** One pack: its name, puzzles and prizes. A class may be watching, so the puzzles start covered. */
@Component({
  selector: 'app-pack',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    ImporterComponent,
    PackActionsComponent,
    PagerComponent,
    PrizeListComponent,
    RebusImageComponent,
  ],
  templateUrl: './pack.component.html',
  styleUrl: './pack.component.scss',
})
export class PackComponent {
  private readonly router = inject(Router);
  private readonly draft = inject(DraftService);
  private readonly query = linkQuerySignal();
  private readonly packs = inject(PacksService);

  protected readonly limits = LIMITS;
  protected readonly notHere = PACK_NOT_HERE;
  protected readonly pageSize = PAGE;
  protected readonly pack = computed(() =>
    this.packs.all().find(({ id }) => id === this.query().get('id')),
  );
  /** What the box holds while it is typed in. The stored name is trimmed. */
  protected readonly typedName = linkedSignal({
    source: this.query,
    computation: (): string | null => null,
  });
  protected readonly wantedFirst = signal(0);
  /** Steps back when the last page's last puzzle is deleted. */
  protected readonly first = computed(() => {
    const lastPage = Math.floor(Math.max(0, (this.pack()?.puzzles.length ?? 0) - 1) / PAGE);
    return Math.min(this.wantedFirst(), lastPage * PAGE);
  });
  /** Says why a change to the name or the puzzles was not stored. */
  protected readonly trouble = signal('');

  /** Whether all are uncovered, and the marks of those uncovered one by one. */
  protected readonly uncovered = linkedSignal({
    source: this.query,
    computation: () => ({ all: false, marks: [] as readonly string[] }),
  });
  protected readonly anyUncovered = computed(
    () => this.uncovered().all || this.uncovered().marks.length > 0,
  );

  protected isUncovered(puzzle: PackPuzzle): boolean {
    const { all, marks } = this.uncovered();
    return all || marks.includes(markOf(puzzle));
  }

  protected uncover(puzzle: PackPuzzle, card: HTMLElement): void {
    this.uncovered.update(({ all, marks }) => ({ all, marks: [...marks, markOf(puzzle)] }));
    card.focus({ preventScroll: true });
  }

  /** Each letter is stored as it is typed. An emptied box is on its way to another name. */
  protected typeName(id: string, name: string): void {
    this.typedName.set(name);
    if (name.trim()) this.trouble.set(describeOutcome(this.packs.rename(id, name)));
  }

  protected finishName(id: string, name: string): void {
    const outcome = this.packs.rename(id, name);
    this.trouble.set(describeOutcome(outcome));
    if (wasMade(outcome)) this.typedName.set(null);
  }

  protected deletePuzzle(id: string, puzzle: PackPuzzle): void {
    this.trouble.set(describeOutcome(this.packs.deletePuzzle(id, puzzle)));
  }

  protected edit(pack: string, puzzle: PackPuzzle): void {
    this.draft.edit(pack, puzzle);
    void this.router.navigate(['/workshop']);
  }

  protected exportAs(format: 'json' | 'csv', { name, puzzles, prizes }: Pack): void {
    const [write, type] =
      format === 'json' ? [packToJson, 'application/json'] : [packToCsv, 'text/csv'];
    download(name, format, new Blob([write({ name, puzzles, prizes })], { type }));
  }

  protected delete(id: string): void {
    const outcome = this.packs.deletePack(id);
    if (outcome === 'full') this.trouble.set(describeOutcome(outcome));
    else void this.router.navigate(['/workshop/packs']);
  }
}
