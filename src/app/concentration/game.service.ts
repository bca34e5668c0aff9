import { DestroyRef, Injectable, computed, inject, signal } from '@angular/core';
import { LibraryService } from '../data/library/library.service';
import { READING_TIME } from '../data/settings';
import { SettingsService } from '../data/settings.service';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { Beat, Timeline } from '../shared/timeline';
import { GameLink } from '../data/game-link';
import { nextHint } from '../../engine/game/hints';
import { LoadedGame, carRoundDue, isComputersTurn, loadedGame } from './loaded-game';
import { PuzzleService } from '../live-game/puzzle.service';
import { act } from '../../engine/game/rules';
import { Action } from '../../engine/game/state';
import { publicView } from '../../engine/game/view';
import { SavedGame } from '../data/saved-game';
import { SavedGamesService } from '../data/saved-games.service';
import { atRest, beatsFor, resetBeats } from './show/beats';
import { welcome } from './show/host';
import { EMPTY_STAGE, Scene } from './show/scene';
import { Script, scriptFor } from './show/script';

type Backstage = typeof import('./backstage');

/** Holds one table's game: applies actions, saves them, and has the timeline play them out. */
@Injectable()
export class GameService {
  private readonly puzzles = inject(PuzzleService);
  private readonly library = inject(LibraryService);
  private readonly storage = inject(LocalStorageService);
  private readonly saves = inject(SavedGamesService);
  private readonly settings = inject(SettingsService).current;
  private readonly timeline = new Timeline<Scene>(EMPTY_STAGE);
  private readonly game = signal<LoadedGame | null>(null);
  /** Counts loads, so that one that has been overtaken is dropped when it arrives. */
  private loads = 0;

  readonly scene = this.timeline.scene;
  readonly link = computed(() => this.game()?.saved.link);
  readonly artwork = computed(() => this.game()?.artwork);
  readonly inPlay = computed(() => (this.game()?.state.phase.tag ?? 'over') !== 'over');
  /** Why play cannot go on, and how to try again. */
  readonly failure = signal<{ message: string; retry: () => void } | null>(null);

  readonly carRoundDue = computed(() => {
    const game = this.game();
    return !!game && carRoundDue(game);
  });

  readonly hint = computed(() => {
    const game = this.game();
    if (!game || !this.inPlay() || this.scene().phase === 'wait') return null;
    return nextHint(publicView(game.state), game.saved.puzzle.category, game.artwork.layout);
  });

  constructor() {
    inject(DestroyRef).onDestroy(() => this.close());
  }

  /** Resumes the game saved for this link, or deals a new one. */
  open(link: GameLink, again: boolean): void {
    this.close();
    const saved = this.saves.find(link);
    this.load(async () => (saved && !again ? saved : this.puzzles.buildGame(link, saved)), []);
  }

  close(): void {
    this.loads++;
    this.game.set(null);
    this.timeline.play([{ show: () => EMPTY_STAGE }]);
  }

  playAgain(): void {
    const last = this.game()?.saved;
    if (!last || this.scene().phase !== 'over') return;
    this.load(() => this.puzzles.buildGame(last.link, last), resetBeats());
  }

  skipCelebration(): void {
    const game = this.game();
    const { celebrating, result } = this.scene();
    if (game && (celebrating || result)) this.rest(game, { celebrating: false, spotlight: null });
  }

  guess(text: string): void {
    const game = this.game();
    this.backstage(({ isRightAnswer }) => {
      if (!game || game !== this.game()) return;
      this.act({ type: 'guess', text, right: isRightAnswer(game.saved.puzzle, text) });
    });
  }

  takeHint(): void {
    const text = this.hint();
    if (text) this.act({ type: 'hint', text });
  }

  /** A player's action. Ignored while the stage is busy, unless it is giving up. */
  act(action: Action): void {
    if (this.scene().phase !== 'wait' || action.type === 'give-up') this.apply(action);
  }

  private apply(action: Action): void {
    const game = this.game();
    const step = game && act(game.state, action);
    if (!step || 'refused' in step) return;
    const saved = { ...game.saved, actions: [...game.saved.actions, action] };
    const next = { ...game, saved, state: step.state };
    this.game.set(next);
    this.timeline.play(beatsFor(step.events, this.script(next)), () => this.cueComputer(next));
    this.keep(next);
  }

  private keep({ saved, state }: LoadedGame): void {
    this.saves.save(saved);
    if (state.phase.tag === 'over')
      this.backstage(({ recordGame }) => recordGame(this.storage, saved));
    // Fetched ahead of need. If that fails, play goes on until a guess needs it.
    else if (saved.actions.length) import('./backstage').catch(() => undefined);
  }

  private cueComputer(game: LoadedGame): void {
    if (!isComputersTurn(game)) return;
    this.backstage(({ computerMove }) => {
      if (game !== this.game()) return;
      const { action, pause } = computerMove(game, READING_TIME[this.settings().pace]);
      this.timeline.play([{ hold: pause }], () => this.apply(action));
    });
  }

  private backstage(use: (backstage: Backstage) => void): void {
    import('./backstage').then(use, () =>
      // A browser does not fetch a failed script again until the page is reloaded.
      this.failure.set({
        message:
          'Part of the game could not be fetched. Your game is saved; check your connection.',
        retry: () => location.reload(),
      }),
    );
  }

  private rest(game: LoadedGame, also: Partial<Scene>): void {
    const show = (): Partial<Scene> => ({ ...also, ...atRest(this.script(game)) });
    this.timeline.play([{ show }], () => this.cueComputer(game));
  }

  /** Fetches a game while `meanwhile` plays, and puts it on the stage when both are done. */
  private load(find: () => Promise<SavedGame>, meanwhile: readonly Beat<Scene>[]): void {
    const load = ++this.loads;
    this.failure.set(null);
    const played = new Promise<void>((resolve) => this.timeline.play(meanwhile, resolve));
    const stage = async (): Promise<void> => {
      const saved = await find();
      const game = loadedGame(saved, await this.library.artwork(saved.puzzle.rebus));
      if (load !== this.loads) return;
      this.keep(game);
      this.puzzles.markSeen(saved.puzzle);
      await played;
      if (load !== this.loads) return;
      this.game.set(game);
      this.rest(game, { news: welcome(saved.gamesBefore, saved.actions.length > 0) });
    };
    stage().catch((error: Error) => {
      if (load !== this.loads) return;
      this.failure.set({ message: error.message, retry: () => this.load(find, meanwhile) });
    });
  }

  private script(game: LoadedGame): Script {
    return scriptFor(game, READING_TIME[this.settings().pace]);
  }
}
