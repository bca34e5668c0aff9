import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterNextRender,
  inject,
  viewChild,
} from '@angular/core';
import { LocalStorageService } from '../../../data/storage/local-storage.service';
import { TopBarComponent } from '../../../shared/ui/top-bar.component';
import { Level, Mode, describeLevel } from '../mode';
import { MODES } from '../modes/all-modes';
import { SampleComponent } from '../sample.component';
import { TWIST_BESTS, bestKey, formatResult } from '../../../data/side-games/twist-bests';
import { levelAddress } from '../twist-link';

/** Every mode and level, with the best result for each. */
@Component({
  selector: 'app-twist-menu',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [SampleComponent, TopBarComponent],
  templateUrl: './menu.component.html',
  styleUrl: './menu.component.scss',
})
export class MenuComponent {
  private readonly bests = inject(LocalStorageService).read(TWIST_BESTS);
  private readonly page = viewChild.required<ElementRef<HTMLElement>>('page');

  protected readonly modes = MODES;
  protected readonly address = levelAddress;
  protected readonly describe = describeLevel;

  constructor() {
    afterNextRender(() => this.page().nativeElement.focus({ preventScroll: true }));
  }

  protected best(mode: Mode, level: Level): string | undefined {
    const best = this.bests[bestKey(mode.id, level.number)];
    return best && formatResult(best);
  }
}
