import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  effect,
  inject,
  untracked,
} from '@angular/core';
import { linkQuerySignal } from '../shared/query';
import { seedFault } from '../shared/seeds';
import { ConfettiComponent } from '../shared/ui/confetti.component';
import { DeadEndComponent } from '../shared/ui/dead-end.component';
import { keepFocus } from '../shared/ui/keep-focus';
import { TopBarComponent } from '../shared/ui/top-bar.component';
import { keepScreenAwake } from '../shared/wake-lock';
import { EchoService } from './echo.service';
import { PadsComponent } from './pads/pads.component';
import { leaders } from '../../engine/side-games/echo';
import { SetupComponent } from './setup/setup.component';

const PHASES = { ready: 'wait', watch: 'wait', repeat: 'call', over: 'over' } as const;

/** Lays out Echo's scene, and keeps the keyboard where play is. */
@Component({
  selector: 'app-echo',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ConfettiComponent, DeadEndComponent, PadsComponent, SetupComponent, TopBarComponent],
  providers: [EchoService],
  templateUrl: './echo.component.html',
  styleUrl: './echo.component.scss',
})
export default class EchoComponent {
  protected readonly game = inject(EchoService);
  private readonly query = linkQuerySignal();
  private readonly seed = computed(() => this.query().get('seed') ?? undefined);

  protected readonly scene = this.game.scene;
  protected readonly linkError = computed(() => seedFault(this.seed()));
  protected readonly phase = computed(() => PHASES[this.scene().stage]);
  protected readonly score = computed(() => this.scene().scores.at(-1) ?? 0);
  protected readonly playing = computed(() => ['watch', 'repeat'].includes(this.scene().stage));

  /** The players and their scores, or a lone player's figures. */
  protected readonly plates = computed(() => {
    const { players } = this.game.setup();
    const { scores, seat, stage, round } = this.scene();
    if (players.length < 2) {
      return [
        { label: 'Round', value: round, current: false },
        { label: 'Best', value: this.game.best(), current: false },
        { label: 'Games', value: this.game.record().games.length, current: false },
      ];
    }
    const marked = stage === 'over' ? leaders(scores) : [stage === 'ready' ? scores.length : seat];
    return players.map((label, index) => ({
      label,
      value: scores.at(index) ?? 0,
      current: marked.includes(index),
    }));
  });

  constructor() {
    keepScreenAwake(this.playing);
    effect(() => {
      const seed = this.seed();
      untracked(() => this.game.open(seed));
    });

    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    keepFocus(this.playing, (playing, { arrived }) => {
      if (arrived) host.querySelector<HTMLElement>(playing ? '[data-pad]' : '[data-next]')?.focus();
    });
  }
}
