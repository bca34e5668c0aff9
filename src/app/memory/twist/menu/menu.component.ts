import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterNextRender,
  viewChild,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { MODES, describeLevel } from '../modes';
import { TwistLevel, Mode } from '../../../../engine/side-games/twist';
import { SIDE_ROUNDS, onSameLink } from '../../../data/side-games/side-rounds';
import { TWIST_BESTS, bestKey, formatResult } from '../../../data/side-games/twist-bests';
import { injectStore } from '../../../data/storage/local-storage.service';
import { TopBarComponent } from '../../../shared/ui/top-bar.component';
import { SampleComponent } from '../sample.component';
import { levelQuery } from '../twist-link';

/** Every mode and level, with the best result for each. */
@Component({
  selector: 'app-twist-menu',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink, SampleComponent, TopBarComponent],
  templateUrl: './menu.component.html',
  styleUrl: './menu.component.scss',
})
export class MenuComponent {
  private readonly bests = injectStore(TWIST_BESTS).value;
  private readonly rounds = injectStore(SIDE_ROUNDS).value;
  private readonly page = viewChild.required<ElementRef<HTMLElement>>('page');

  protected readonly modes = MODES;
  protected readonly query = levelQuery;
  protected readonly describe = describeLevel;

  constructor() {
    afterNextRender(() => this.page().nativeElement.focus({ preventScroll: true }));
  }

  protected underWay(mode: Mode, level: TwistLevel): boolean {
    const query = { mode: mode.id, level: String(level.number) };
    return this.rounds().some(
      (round) => !round.finished && onSameLink(round, { game: 'twist', query }),
    );
  }

  protected best(mode: Mode, level: TwistLevel): string | undefined {
    const best = this.bests()[bestKey(mode.id, level.number)];
    return best && formatResult(best);
  }
}
