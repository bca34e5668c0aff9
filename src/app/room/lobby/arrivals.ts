import { Signal, effect, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Subject, auditTime } from 'rxjs';
import { counted, isolated, listed } from '../../../words/wording';
import { CROWD_CUES } from '../../shared/sound/crowd-cues';
import { RoomService } from '../connection/room.service';
import { RoomSound } from '../room-sound';

/** Milliseconds. However fast a crowd comes, it makes one chime and one sentence in each. */
const [CHIME_EVERY, WORDS_EVERY] = [300, 4000];
const MOST_NAMED = 3;

export function arrivalWords(names: readonly string[], inAll: number): string {
  const who = names.length > MOST_NAMED ? `${names.length} more` : listed(names.map(isolated));
  return `${who} joined. ${counted(inAll, 'person is', 'people are')} in.`;
}

/** Chimes as people join, and gives the words for a screen reader. Needs an injection context. */
export function greetArrivals(): Signal<string> {
  const [room, sound] = [inject(RoomService), inject(RoomSound)];
  const arrivals = new Subject<void>();
  const words = signal('');
  const unannounced: string[] = [];
  let lastGreeted = Infinity;

  effect(() => {
    const members = room.headCount() === null ? [] : room.people().members;
    const newcomers = members.filter(({ id }) => id > lastGreeted);
    lastGreeted = members.at(-1)?.id ?? Infinity;
    unannounced.push(...newcomers.map(({ name }) => name));
    if (newcomers.length) arrivals.next();
  });
  arrivals
    .pipe(auditTime(CHIME_EVERY), takeUntilDestroyed())
    .subscribe(() => sound.play(CROWD_CUES.solved));
  arrivals
    .pipe(auditTime(WORDS_EVERY), takeUntilDestroyed())
    .subscribe(() => words.set(arrivalWords(unannounced.splice(0), room.headCount() ?? 0)));
  return words;
}
