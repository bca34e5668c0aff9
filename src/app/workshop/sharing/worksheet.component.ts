import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RebusImageComponent } from '../../concentration/rebus/rebus-image.component';
import { linkQuerySignal } from '../../shared/query';
import { LocalStorageService } from '../../data/storage/local-storage.service';
import { DeadEndComponent } from '../../shared/ui/dead-end.component';
import { TopBarComponent } from '../../shared/ui/top-bar.component';
import { findPack } from '../../live-game/playable-pack';
import { PagerComponent } from '../shelf/pager.component';

/** Puzzles to solve on paper, with the answer key on a page of its own. */
@Component({
  selector: 'app-worksheet',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DeadEndComponent, PagerComponent, RebusImageComponent, TopBarComponent],
  templateUrl: './worksheet.component.html',
  styleUrl: './worksheet.component.scss',
})
export class WorksheetComponent {
  private readonly storage = inject(LocalStorageService);
  private readonly query = linkQuerySignal();

  protected readonly atOnce = 60;
  protected readonly first = signal(0);
  protected readonly found = computed(() => {
    const [pack, shared] = ['pack', 'shared'].map((name) => this.query().get(name) ?? undefined);
    return findPack({ pack, shared }, this.storage);
  });
  protected readonly back = computed(() => {
    const pack = this.query().get('pack');
    return pack ? `#/workshop/pack?id=${encodeURIComponent(pack)}` : '#/workshop';
  });

  protected print(): void {
    window.print();
  }
}
