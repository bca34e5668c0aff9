import { effect, inject, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { GameRecord } from '../../../engine/game/record';
import { OPENER } from '../../../engine/room/seating';
import { GAME_LOG, mergeLog, unlogGame } from '../../data/games/game-log';
import { SEEN_PUZZLES, mergeSeen } from '../../data/puzzle-choice';
import { LocalStorageService } from '../../data/storage/local-storage.service';
import { RoomService } from './room.service';

/**
 * Adds a room's finished games to this browser's records: all of them for the opener and the host,
 * and for anyone else those that they played. Needs an injection context.
 */
export function keepRoomRecords(): void {
  const [room, storage] = [inject(RoomService), inject(LocalStorageService)];
  const finished = signal<readonly GameRecord[]>([], {
    equal: (one, other) => JSON.stringify(one) === JSON.stringify(other),
  });
  let earlier: readonly GameRecord[] = [];
  room.updates.pipe(takeUntilDestroyed()).subscribe(({ records, game, events }) => {
    earlier = records ?? earlier;
    finished.set(game?.record ? [...earlier, game.record] : earlier);
    // A host may have taken the end back: just now, or before this device was told the whole state.
    const mayBeUndone = records || events.some(({ type }) => type === 'undone');
    if (mayBeUndone && game && !game.record) unlogGame(storage, game.gameId);
  });
  effect(() => {
    const me = room.me();
    const playedBy = ({ players }: GameRecord): boolean =>
      players.some(({ name }) => ` & ${name} & `.includes(` & ${me?.name} & `));
    // A seat keeps the name that it began with, so a latecomer's is in no record.
    const seatedIn = ({ id }: GameRecord): boolean =>
      room.seat() !== null && id === untracked(room.latest)?.game?.gameId;
    const own = finished().filter(
      (game) => me?.id === OPENER || room.isHost() || playedBy(game) || seatedIn(game),
    );
    if (!me || own.length === 0) return;
    untracked(() => {
      const ids = own.map(({ id }) => id);
      storage.update(GAME_LOG, (log) =>
        mergeLog(
          log.filter(({ id }) => !ids.includes(id)),
          own,
        ),
      );
      storage.update(SEEN_PUZZLES, (seen) =>
        mergeSeen(
          own.map(({ puzzle }) => puzzle),
          seen,
        ),
      );
    });
  });
}
