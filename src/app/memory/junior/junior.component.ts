import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  effect,
  inject,
  linkedSignal,
  untracked,
  viewChild,
} from '@angular/core';
import { THEMES } from '../../../engine/side-games/junior';
import { JUNIOR } from '../../data/side-games/junior-record';
import { LocalStorageService } from '../../data/storage/local-storage.service';
import { linkQuerySignal } from '../../shared/query';
import { ConfettiComponent } from '../../shared/ui/confetti.component';
import { DeadEndComponent } from '../../shared/ui/dead-end.component';
import { TopBarComponent } from '../../shared/ui/top-bar.component';
import { CardsComponent } from '../cards/cards.component';
import { CheerComponent } from './cheer.component';
import { readLink } from './junior-link';
import { PicturesService } from './pictures.service';
import { ReadyComponent } from './ready/ready.component';
import { RoundService } from './round.service';
import { TrayComponent } from './tray/tray.component';

/** Pairs for young children. */
@Component({
  selector: 'app-junior',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    CardsComponent,
    CheerComponent,
    ConfettiComponent,
    DeadEndComponent,
    ReadyComponent,
    TopBarComponent,
    TrayComponent,
  ],
  providers: [RoundService],
  templateUrl: './junior.component.html',
  styleUrl: './junior.component.scss',
})
export class JuniorComponent {
  private readonly storage = inject(LocalStorageService);
  private readonly query = linkQuerySignal();
  private readonly cards = viewChild(CardsComponent);
  private readonly again = viewChild<ElementRef<HTMLElement>>('again');

  protected readonly round = inject(RoundService);
  protected readonly scene = this.round.scene;
  protected readonly link = computed(() => readLink(this.query()));
  protected readonly theme = linkedSignal(
    () => this.link().theme ?? this.storage.read(JUNIOR).theme,
  );
  protected readonly size = linkedSignal(() => this.link().size ?? this.storage.read(JUNIOR).size);
  protected readonly paper = computed(() => THEMES[this.theme()].paper);

  constructor() {
    const pictures = inject(PicturesService);
    // Fetched while the child is still choosing, so that Start seldom has to wait.
    effect(() => void pictures.load(this.theme()));
    // A new link or choice ends the round, or the wait for its pictures.
    effect(() => {
      this.link();
      this.theme();
      this.size();
      untracked(() => this.round.stop());
    });
    effect(() => {
      const again = this.again();
      const cards = this.cards();
      if (again) again.nativeElement.focus();
      else cards?.focus(0);
    });
  }

  protected start(seed?: string): void {
    const [theme, size] = [this.theme(), this.size()];
    this.storage.update(JUNIOR, (record) => ({ ...record, theme, size }));
    void this.round.start(theme, size, seed);
  }
}
