import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  inject,
  signal,
  viewChild,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { THEMES } from '../../../engine/side-games/junior';
import { followLinkQuery } from '../../shared/links';
import { ConfettiComponent } from '../../shared/ui/confetti.component';
import { ConfirmComponent } from '../../shared/ui/confirm.component';
import { DeadEndComponent } from '../../shared/ui/dead-end.component';
import { keepFocus } from '../../shared/ui/keyboard';
import { TopBarComponent } from '../../shared/ui/top-bar.component';
import { CardsComponent } from '../cards/cards.component';
import { CheerComponent } from './cheer.component';
import { JuniorLink, JuniorService, readJuniorLink } from './junior.service';
import { ReadyComponent } from './ready/ready.component';
import { TrayComponent } from './tray/tray.component';

/** Pairs for young children. */
@Component({
  selector: 'app-junior',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    CardsComponent,
    CheerComponent,
    ConfettiComponent,
    ConfirmComponent,
    DeadEndComponent,
    ReadyComponent,
    RouterLink,
    TopBarComponent,
    TrayComponent,
  ],
  providers: [JuniorService],
  templateUrl: './junior.component.html',
  styleUrl: './junior.component.scss',
})
export class JuniorComponent {
  private readonly ready = viewChild(ReadyComponent);
  private readonly cards = viewChild(CardsComponent);
  private readonly again = viewChild<ElementRef<HTMLElement>>('again');

  protected readonly junior = inject(JuniorService);
  protected readonly link = signal<JuniorLink>({});
  protected readonly leaving = signal(false);
  protected readonly paper = computed(() => THEMES[this.junior.theme()].paper);

  constructor() {
    followLinkQuery((query) => {
      this.link.set(readJuniorLink(query));
      this.junior.open(this.link());
    });
    keepFocus(
      () => this.again()?.nativeElement ?? this.cards() ?? this.ready(),
      (target, { arrived }) => {
        if (arrived) target?.focus();
      },
    );
  }
}
