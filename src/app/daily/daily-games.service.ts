import { Injectable, inject, signal } from '@angular/core';
import { LibraryService } from '../data/library/library.service';
import { freshSeed } from '../shared/seeds';
import { seededRandom } from '../../engine/random';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { checkNames } from '../../engine/names';
import { dealBoard } from '../../engine/game/deal';
import { FRESH_TALLY, openingTable } from '../../engine/game/series';
import { SavedGame } from '../data/saved-game';
import { SavedGamesService } from '../data/saved-games.service';
import { LINEUP } from '../data/lineup';
import { Moment, dateAt, momentOf } from '../../engine/daily/calendar';
import { Attempt, DAILY, DailyRecord, dateDue, resultOn, withProgress } from '../data/daily-record';
import { puzzleIdOn } from '../../engine/daily/schedule';

const DEFAULT_NAME = 'Player 1';

/** A date, with its game if that is still kept. */
export interface Sitting {
  readonly date: string;
  readonly saved?: SavedGame;
}

/** Stands in for the saved games, so that the stage plays the day's game and keeps it apart. */
@Injectable()
export class DailyGamesService implements Pick<SavedGamesService, 'find' | 'save'> {
  private readonly library = inject(LibraryService);
  private readonly storage = inject(LocalStorageService);
  /** The game as this tab last had it. */
  private onStage?: SavedGame;

  /** Changes only when the stage must be set afresh. */
  readonly sitting = signal<Sitting | null>(null);
  readonly failure = signal('');

  /** Resumes the game that is due, or deals today's. */
  async open(): Promise<void> {
    const now = momentOf(new Date());
    const needsDeal = (record: DailyRecord): boolean => {
      const due = dateDue(record, now);
      return record.latest?.date !== due && !resultOn(record, due);
    };
    this.failure.set('');
    if (needsDeal(this.storage.read(DAILY))) {
      try {
        const latest = await this.deal(now);
        // Another tab may have dealt while this one was fetching.
        this.storage.update(DAILY, (record) =>
          needsDeal(record) ? { ...record, latest } : record,
        );
      } catch (error) {
        return this.failure.set((error as Error).message);
      }
    }
    const record = this.storage.read(DAILY);
    const date = dateDue(record, now);
    this.onStage = record.latest?.date === date ? record.latest.saved : undefined;
    this.sitting.set({ date, saved: this.onStage });
  }

  find(): SavedGame | undefined {
    return this.onStage;
  }

  save(game: SavedGame): void {
    if (game === this.onStage) return;
    let taken = false;
    this.storage.update(DAILY, (record) => {
      const next = withProgress(record, game, Date.now());
      taken = next !== record;
      return next;
    });
    if (taken) this.onStage = game;
    else void this.open();
  }

  /** Catches up with whatever another tab has played. */
  follow(): void {
    const stored = this.storage.read(DAILY).latest?.saved;
    const mine = this.onStage;
    if (mine && (stored?.id !== mine.id || stored.actions.length !== mine.actions.length))
      void this.open();
  }

  private async deal(began: Moment): Promise<Attempt> {
    const date = dateAt(began);
    const editions = await this.library.dailySchedule();
    const checked = checkNames([this.storage.read(LINEUP).names[0] ?? '']);
    const saved: SavedGame = {
      id: `daily-${date}-${freshSeed()}`,
      link: { players: 'names' in checked ? checked.names : [DEFAULT_NAME] },
      gamesBefore: 0,
      tallies: [FRESH_TALLY],
      deal: dealBoard(openingTable(1), seededRandom('daily', date)),
      puzzle: await this.library.puzzle(puzzleIdOn(editions, date)),
      actions: [],
    };
    return { date, began, touched: began.at, saved };
  }
}
