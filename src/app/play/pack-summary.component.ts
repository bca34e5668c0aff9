import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { beginningAfter, resultOf } from '../../engine/show/show';
import { formatMoney, isolated, listed } from '../../words/wording';
import { WITH_OPENING } from '../concentration/start/game-starter.component';
import { GameLink, linkQuery, readGameLink } from '../data/games/game-link';
import { SavedShow, showOf } from '../data/games/saved-show';
import { SavedGamesService } from '../data/games/saved-games.service';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { findPack } from '../live-game/playable-pack';
import { linkQuerySignal } from '../shared/links';
import { playMusic } from '../shared/sound/sound.service';
import { DeadEndComponent } from '../shared/ui/dead-end.component';
import { TopBarComponent } from '../shared/ui/top-bar.component';

/** The end of a pack: what was solved and by whom, and the way to start again. */
@Component({
  selector: 'app-pack-summary',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DeadEndComponent, RouterLink, TopBarComponent],
  templateUrl: './pack-summary.component.html',
  styleUrl: './pack-summary.component.scss',
})
export class PackSummaryComponent {
  private readonly router = inject(Router);
  private readonly saves = inject(SavedGamesService);
  private readonly storage = inject(LocalStorageService);
  private readonly query = linkQuerySignal();

  private readonly saved = computed(() => {
    const link = readGameLink(this.query());
    return 'error' in link ? undefined : this.saves.find(link);
  });
  protected readonly gameQuery = computed(() => {
    const saved = this.saved();
    return saved && linkQuery(saved.link);
  });
  protected readonly summary = computed(() => {
    const saved = this.saved();
    if (saved?.run?.waiting.length !== 0 || !resultOf(showOf(saved).game)) return null;
    const found = findPack(saved.link, this.storage);
    return {
      ...summaryOf(saved),
      name: found.ok ? found.pack.name : '',
      size: found.ok ? found.pack.puzzles.length : 0,
    };
  });
  protected readonly shuffled = linkedSignal(() => !this.saved()?.link.ordered);

  constructor() {
    playMusic(() => 'theme');
  }

  protected async startAgain(last: GameLink): Promise<void> {
    const queryParams = linkQuery({ ...last, ordered: !this.shuffled() });
    this.saves.discard(last);
    await this.router.navigate(['/play'], { queryParams, info: WITH_OPENING, replaceUrl: true });
  }
}

interface Summary {
  readonly link: GameLink;
  readonly verdict: string;
  readonly players: readonly { name: string; solved: number; winnings: string }[];
  readonly puzzles: readonly { answer: string; solver?: string }[];
}

function summaryOf(game: SavedShow): Summary {
  const { link } = game;
  const { tallies, run } = beginningAfter(showOf(game));
  const played = run?.played ?? [];
  const players = tallies.map(({ winnings }, seat) => ({
    name: link.players[seat],
    solved: played.filter(({ solver }) => solver === seat).length,
    winnings: formatMoney(winnings),
  }));
  const puzzles = played.map(({ answer, solver }) => ({
    answer,
    solver: solver === undefined ? undefined : link.players[solver],
  }));
  const solved = played.filter(({ solver }) => solver !== undefined).length;
  const verdict = `${solved} of ${played.length} solved.${leaders(players)}`;
  return { link, verdict, players, puzzles };
}

function leaders(players: Summary['players']): string {
  const most = Math.max(...players.map(({ solved }) => solved));
  if (players.length === 1 || most === 0) return '';
  const names = players.filter(({ solved }) => solved === most).map(({ name }) => isolated(name));
  return names.length > 1 ? ` ${listed(names)} tied.` : ` ${names[0]} solved the most!`;
}
