import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { RebusImageComponent } from '../../concentration/rebus/rebus-image.component';
import { LibraryService } from '../../data/library/library.service';
import { LocalStorageService } from '../../data/storage/local-storage.service';
import { findPack } from '../../live-game/playable-pack';
import { loading } from '../../shared/loading';
import { linkQuerySignal } from '../../shared/links';
import { DeadEndComponent } from '../../shared/ui/dead-end.component';
import { TopBarComponent } from '../../shared/ui/top-bar.component';
import { PagerComponent } from '../pager.component';

/** Puzzles to solve on paper, with the answer key on a page of its own. */
@Component({
  selector: 'app-worksheet',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DeadEndComponent, PagerComponent, RebusImageComponent, RouterLink, TopBarComponent],
  templateUrl: './worksheet.component.html',
  styleUrl: './worksheet.component.scss',
})
export class WorksheetComponent {
  private readonly storage = inject(LocalStorageService);
  private readonly library = inject(LibraryService);
  private readonly router = inject(Router);
  private readonly query = linkQuerySignal();

  protected readonly pageSize = 60;
  protected readonly first = signal(0);
  protected readonly found = computed(() => {
    const [pack, shared] = ['pack', 'shared'].map((name) => this.query().get(name) ?? undefined);
    return findPack({ pack, shared }, this.storage);
  });
  protected readonly puzzles = computed(() => {
    const found = this.found();
    return found.ok ? found.pack.puzzles.slice(this.first(), this.first() + this.pageSize) : [];
  });
  /** The sheet waits for every picture, so that not even the browser's own Print gets half of it. */
  protected readonly pictures = loading(
    (puzzles) => Promise.all(puzzles.map(({ rebus }) => this.library.artwork(rebus))),
    this.puzzles,
  );
  protected readonly back = computed(() => {
    const id = this.query().get('pack');
    return this.router.createUrlTree([id ? '/workshop/pack' : '/workshop'], {
      queryParams: { id },
    });
  });

  protected print(): void {
    if (this.pictures.value()) window.print();
  }
}
