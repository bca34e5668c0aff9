import { computed, effect, inject, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { GameRecord } from '../../../engine/show/record';
import { RecordView } from '../../../engine/room/room-view';
import { isStaff } from '../../../engine/room/seating';
import { GAME_LOG, mergeLog, unlogGame } from '../../data/games/game-log';
import { SEEN_PUZZLES, mergeSeen } from '../../data/puzzle-choice';
import { LocalStorageService } from '../../data/storage/local-storage.service';
import { RoomService } from './room.service';

/**
 * Adds a room's finished games to this browser's records: all of them for the opener and the host,
 * and for anyone else those that they played. A puzzle that everyone played counts as met. Needs an injection context.
 */
export function keepRoomRecords(): void {
  const [room, storage] = [inject(RoomService), inject(LocalStorageService)];
  const finished = signal<readonly RecordView[]>([], {
    equal: (one, other) => JSON.stringify(one) === JSON.stringify(other),
  });
  let earlier: readonly RecordView[] = [];
  room.updates.pipe(takeUntilDestroyed()).subscribe(({ records, game, events }) => {
    if (records)
      earlier = [...earlier.filter(({ id }) => !idsOf(records).includes(id)), ...records];
    finished.set(game?.record ? [...earlier, game.record] : earlier);
    // A host may have taken the end back: just now, or before this device was told the whole state.
    const mayBeUndone = records || events.some(({ type }) => type === 'undone');
    if (mayBeUndone && game && !game.record) unlogGame(storage, game.gameId);
  });
  const sounded = computed(() => room.known().crowd?.puzzleId);
  effect(() => {
    const id = sounded();
    if (id) untracked(() => storage.update(SEEN_PUZZLES, (seen) => mergeSeen([id], seen)));
  });
  effect(() => {
    const me = room.me();
    const own = finished().flatMap(({ members, ...record }) =>
      me && (isStaff(me) || members.includes(me.id)) ? record : [],
    );
    if (own.length === 0) return;
    untracked(() => {
      const ids = idsOf(own);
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

function idsOf(records: readonly GameRecord[]): string[] {
  return records.map(({ id }) => id);
}
