import { Injectable, inject } from '@angular/core';
import { DoublePlay, doublePlayWinnings } from '../../engine/rounds/double-play/double-play';
import { DOUBLE_PLAYS, asStored } from '../data/games/double-plays';
import { SavedGame } from '../data/games/saved-game';
import { SavedGamesService } from '../data/games/saved-games.service';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { BonusesService } from './bonuses.service';

/** Keeps each won match's one attempt at Double Play, and pays for it once. */
@Injectable({ providedIn: 'root' })
export class DoublePlayAttemptsService {
  private readonly storage = inject(LocalStorageService);
  private readonly saves = inject(SavedGamesService);
  private readonly bonuses = inject(BonusesService);

  /** A signal read. */
  find(game: SavedGame): DoublePlay | undefined {
    return this.storage.read(DOUBLE_PLAYS).find(({ id }) => id === game.id)?.round;
  }

  save(game: SavedGame, round: DoublePlay): void {
    const keep = this.bonuses.keeping({ id: game.id, round: asStored(round) });
    this.storage.update(DOUBLE_PLAYS, keep);
    this.settle(game, round);
  }

  /** Pays for a finished round, unless that has been done. */
  settle(game: SavedGame, round: DoublePlay): void {
    if (round.phase !== 'over') return;
    if (this.saves.all().some(({ id, bonusPlayed }) => id === game.id && bonusPlayed)) return;
    const { carCents, cash } = doublePlayWinnings(round);
    this.bonuses.pay({ ...game, bonusPlayed: true }, carCents, cash);
  }
}
