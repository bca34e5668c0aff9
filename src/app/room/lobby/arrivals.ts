import { DestroyRef, Signal, computed, effect, inject, linkedSignal } from '@angular/core';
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
  // People's own names leave the page once names are made up.
  const words = linkedSignal({
    source: computed(() => room.headCount() !== null && room.people().madeUpNames),
    computation: () => '',
  });
  const unannounced: number[] = [];
  const chime = gathered(CHIME_EVERY, () => sound.play(CROWD_CUES.solved));
  const announce = gathered(WORDS_EVERY, () => {
    const ids = new Set(unannounced.splice(0));
    const names = room.people().members.flatMap(({ id, name }) => (ids.has(id) ? name : []));
    if (names.length) words.set(arrivalWords(names, room.headCount() ?? 0));
  });
  let lastGreeted = Infinity;

  effect(() => {
    const members = room.headCount() === null ? [] : room.people().members;
    const newcomers = members.filter(({ id }) => id > lastGreeted);
    lastGreeted = members.at(-1)?.id ?? Infinity;
    if (!newcomers.length) return;
    unannounced.push(...newcomers.map(({ id }) => id));
    chime();
    announce();
  });
  return words;
}

/** Gives a way to ask for `act`, which is done once for all who ask within `wait`. */
function gathered(wait: number, act: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  inject(DestroyRef).onDestroy(() => clearTimeout(timer));
  return () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      act();
    }, wait);
  };
}
