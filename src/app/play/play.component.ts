import {
  ChangeDetectionStrategy,
  Component,
  Type,
  ViewContainerRef,
  computed,
  effect,
  inject,
  input,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { Router } from '@angular/router';
import { OWN_MARK } from '../../engine/packs/links/own-link';
import { ConcentrationComponent } from '../concentration/concentration.component';
import { FINALE_OFFER, FinaleOffer } from '../concentration/finale/finale-offer';
import { OpeningComponent } from '../concentration/show/opening.component';
import { WITH_OPENING } from '../concentration/start/game-starter.component';
import { GameLink, linkQuery, readGameLink, sameLink } from '../data/games/game-link';
import { stateOf } from '../data/games/saved-game';
import { SavedGamesService, bonusRoundOf, wonMatch } from '../data/games/saved-games.service';
import { LiveGame } from '../live-game/live-game';
import { GameSource, LocalGame } from '../live-game/local-game';
import { PuzzleService } from '../live-game/puzzle.service';
import { followLinkQuery, withoutClosingPunctuation } from '../shared/links';
import { DeadEndComponent } from '../shared/ui/dead-end.component';
import { injectOwnPopup } from '../shared/ui/popups';

/** The game that a `#/play` link names. */
@Component({
  selector: 'app-play',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ConcentrationComponent, DeadEndComponent, OpeningComponent],
  providers: [LocalGame, { provide: LiveGame, useExisting: LocalGame }],
  viewProviders: [{ provide: FINALE_OFFER, useFactory: () => inject(PlayComponent).challenge }],
  template: `
    @if (error(); as message) {
      <app-dead-end [message]="message" />
    } @else {
      <app-concentration
        [nextLabel]="nextLabel()"
        [invitation]="invitation()"
        [hosted]="!!desk()"
        (continued)="goOn()"
      >
        <ng-container desk><ng-template #deskPlace /></ng-container>
      </app-concentration>
      @if (opening() && !game.failure()) {
        <app-opening
          [names]="link()?.players ?? []"
          [category]="saved()?.puzzle?.category ?? ''"
          (finished)="opening.set(false)"
        />
      }
    }
  `,
})
export class PlayComponent {
  /** A host's controls. They are made inside the stage, so that they can inject it. */
  readonly desk = input<Type<unknown> | null>(null);

  private readonly deskPlace = viewChild('deskPlace', { read: ViewContainerRef });
  private readonly router = inject(Router);
  protected readonly game = inject(LocalGame);
  private readonly saves = inject(SavedGamesService);
  private readonly puzzles = inject(PuzzleService);
  protected readonly link = signal<GameLink | null>(null);

  protected readonly error = signal('');
  protected readonly opening = signal(false);
  protected readonly saved = computed(() => {
    const link = this.link();
    return link && this.saves.find(link);
  });
  private readonly left = computed(() => {
    const saved = this.saved();
    return saved && this.saves.leftToPlay(saved);
  });

  protected readonly nextLabel = computed(() => {
    const saved = this.saved();
    if (saved && this.left() === 'bonus-round') return bonusRoundOf(saved).name;
    if (saved?.run) return this.left() === 'summary' ? 'See the summary' : 'Next puzzle';
    const midMatch = saved?.link.match && !wonMatch(saved, stateOf(saved));
    return midMatch ? 'Next game' : 'Play again';
  });

  protected readonly invitation = computed(() => {
    const code = this.link()?.shared;
    return code?.endsWith(OWN_MARK) ? undefined : code;
  });

  private readonly showChallenge = injectOwnPopup('challenge');
  readonly challenge: FinaleOffer = {
    label: 'Challenge a friend',
    take: () => this.showChallenge({ game: this.saved() }),
  };

  constructor() {
    effect(() => {
      const [desk, place] = [this.desk(), this.deskPlace()];
      if (desk) untracked(() => place?.createComponent(desk));
    });
    followLinkQuery((query) => {
      const read = readGameLink(query);
      const link = 'error' in read ? null : this.savedSpelling(read);
      this.error.set('error' in read ? read.error : '');
      this.link.set(link);
      this.opening.set(this.router.currentNavigation()?.extras.info === WITH_OPENING);
      this.game.open(link && this.sourceFor(link));
      if (link) void this.recount(link);
    });
  }

  protected async goOn(): Promise<void> {
    const link = this.link();
    if (!link) return;
    if (this.saved()?.run) await this.recount(link);
    const saved = this.saved();
    const packIsOver = this.left() === 'summary';
    if (saved && (packIsOver || this.left() === 'bonus-round'))
      void this.router.navigate([packIsOver ? '/summary' : bonusRoundOf(saved).path], {
        queryParams: linkQuery(link),
      });
    else this.game.playAgain();
  }

  /** The pack may have been edited. If it cannot be opened, the next deal says so. */
  private async recount(link: GameLink): Promise<void> {
    (await this.puzzles.packDealer(link).catch(() => null))?.recount(link);
  }

  /** An old link that ends in a name such as “Bob Jr.” has lost the stop, as if a chat app had added it. */
  private savedSpelling(link: GameLink): GameLink {
    const bare = (saved: GameLink): GameLink => ({
      ...saved,
      players: saved.players.map(withoutClosingPunctuation),
    });
    const saved =
      this.saves.find(link) ??
      this.saves.all().find((game) => sameLink(bare(game.link), bare(link)));
    return saved?.link ?? link;
  }

  private sourceFor(link: GameLink): GameSource {
    return {
      stored: () => this.saves.find(link),
      save: (game) => this.saves.save(game),
      discard: () => this.saves.discard(link),
      deal: (last) => this.puzzles.buildGame(link, last),
      pickPuzzle: (game) => this.puzzles.pickPuzzle(game),
    };
  }
}
