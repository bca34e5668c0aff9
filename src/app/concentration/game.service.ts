import { DestroyRef, Injectable, computed, inject, signal } from '@angular/core';
import { describeSquares, soundOut } from '../puzzles/art/describe';
import { Artwork, LibraryService } from '../puzzles/library.service';
import { READING_TIME } from '../shared/settings/settings';
import { SettingsService } from '../shared/settings/settings.service';
import { Beat, Timeline } from '../shared/timeline';
import { GameLink } from './game-link';
import { PuzzleService } from './puzzle.service';
import { act, replay, startGame } from './rules/rules';
import { nextTable, openingTable, talliesAfter } from './rules/series';
import { Action, GameState } from './rules/state';
import { publicView } from './rules/view';
import { SavedGame } from './saved-game';
import { SavedGamesService } from './saved-games.service';
import { Script, atRest, beatsFor, resetBeats } from './show/beats';
import { welcome } from './show/host';
import { EMPTY_STAGE, Scene } from './show/scene';

interface Game {
  readonly saved: SavedGame;
  readonly state: GameState;
  readonly artwork: Artwork;
}

const fetchJudge = (): Promise<typeof import('../puzzles/judge/judge')> =>
  import('../puzzles/judge/judge');
const NO_JUDGE = 'No connection. Reload to guess.';

/** Holds one table's game: applies actions, saves them, and has the timeline play them out. */
@Injectable()
export class GameService {
  private readonly puzzles = inject(PuzzleService);
  private readonly library = inject(LibraryService);
  private readonly saves = inject(SavedGamesService);
  private readonly settings = inject(SettingsService).current;
  private readonly timeline = new Timeline<Scene>(EMPTY_STAGE);
  private readonly game = signal<Game | null>(null);
  /** Counts loads, so that one that has been overtaken is dropped when it arrives. */
  private loads = 0;

  readonly scene = this.timeline.scene;
  readonly names = computed(() => this.game()?.saved.link.players ?? []);
  readonly artwork = computed(() => this.game()?.artwork);
  readonly inPlay = computed(() => (this.game()?.state.phase.tag ?? 'over') !== 'over');
  /** Why there is no board, and how to try again. */
  readonly failure = signal<{ message: string; retry: () => void } | null>(null);

  constructor() {
    inject(DestroyRef).onDestroy(() => this.close());
  }

  /** Resumes the game saved for this link, or deals a new one. */
  open(link: GameLink): void {
    this.close();
    this.load(async () => {
      const saved = this.saves.find(link);
      if (saved) return saved;
      const table = openingTable(link.players.length === 2 ? 2 : 1);
      const tallies = link.players.map(() => ({ gamesWon: 0, winnings: 0 }));
      const board = await this.puzzles.buildBoard(link, 0, table);
      return { link, gamesBefore: 0, tallies, actions: [], ...board };
    }, []);
  }

  close(): void {
    this.loads++;
    this.game.set(null);
    this.timeline.play([{ show: () => EMPTY_STAGE }]);
  }

  playAgain(): void {
    const game = this.game();
    if (!game || this.scene().phase !== 'over') return;
    const { link, tallies } = game.saved;
    const gamesBefore = game.saved.gamesBefore + 1;
    this.load(async () => {
      const board = await this.puzzles.buildBoard(link, gamesBefore, nextTable(game.state));
      return {
        link,
        gamesBefore,
        tallies: talliesAfter(tallies, game.state),
        actions: [],
        ...board,
      };
    }, resetBeats());
  }

  guess(text: string): void {
    const game = this.game();
    if (!game) return;
    fetchJudge().then(
      ({ isRightAnswer }) => {
        if (game !== this.game()) return;
        this.act({ type: 'guess', text, right: isRightAnswer(game.saved.puzzle, text) });
      },
      () =>
        this.timeline.play([
          { show: () => ({ ...atRest(this.script(this.game() ?? game)), news: NO_JUDGE }) },
        ]),
    );
  }

  /** Ignored while a turn is being played out, unless it is giving up. */
  act(action: Action): void {
    const game = this.game();
    if (!game || (this.scene().phase === 'wait' && action.type !== 'give-up')) return;
    const step = act(game.state, action);
    if ('refused' in step) return;
    const saved = { ...game.saved, actions: [...game.saved.actions, action] };
    const next = { ...game, saved, state: step.state };
    this.game.set(next);
    this.timeline.play(beatsFor(step.events, this.script(next)));
    this.saves.save(saved);
    // Fetched from the first call on, so that it is there before the first guess.
    fetchJudge().catch(() => undefined);
  }

  /** Fetches a game while `meanwhile` plays, and puts it on the stage when both are done. */
  private load(find: () => Promise<SavedGame>, meanwhile: readonly Beat<Scene>[]): void {
    const load = ++this.loads;
    this.failure.set(null);
    const played = new Promise<void>((resolve) => this.timeline.play(meanwhile, resolve));
    const stage = async (): Promise<void> => {
      const saved = await find();
      const artwork = await this.library.artwork(saved.puzzle.rebus);
      if (load !== this.loads) return;
      this.saves.save(saved);
      this.puzzles.markSeen(saved.puzzle);
      await played;
      const state = replay(saved.deal, saved.actions) ?? startGame(saved.deal);
      const game = { saved, artwork, state };
      this.game.set(game);
      const news = welcome(saved.gamesBefore, saved.actions.length > 0);
      this.timeline.play([{ show: () => ({ news, ...atRest(this.script(game)) }) }]);
    };
    stage().catch((error: Error) => {
      if (load !== this.loads) return;
      this.failure.set({ message: error.message, retry: () => this.load(find, meanwhile) });
    });
  }

  private script({ saved, state, artwork }: Game): Script {
    return {
      names: saved.link.players,
      view: publicView(state),
      tallies: talliesAfter(saved.tallies, state),
      pieces: describeSquares(artwork.layout, artwork.pictures),
      answer: saved.puzzle.answer,
      clues: artwork.layout.clues.map(({ clue, box }) => ({
        text: soundOut(clue),
        joined: clue.joined,
        box,
      })),
      readingTime: READING_TIME[this.settings().pace],
    };
  }
}
