import { Injectable, computed, inject, signal } from '@angular/core';
import { ROOM_LIMITS, SetUp } from '../../../engine/room/protocol';
import { CAR_ROUNDS } from '../../data/games/car-rounds';
import { LINEUP, chosenRuleset } from '../../data/games/lineup';
import { PACKS } from '../../data/packs/stored-packs';
import { PUZZLE_CHOICE, SEEN_PUZZLES } from '../../data/puzzle-choice';
import { LocalStorageService, injectStore } from '../../data/storage/local-storage.service';

/** What the opener has chosen to play. It lasts from one visit to the lobby to the next. */
@Injectable()
export class ShowChoice {
  private readonly storage = inject(LocalStorageService);
  private readonly stored = injectStore(PACKS).value;

  readonly ruleset = signal(chosenRuleset(this.storage.read(LINEUP)));
  readonly match = signal(false);
  /** Empty for the library. */
  readonly packId = signal('');
  readonly shuffled = signal(false);

  readonly packs = computed(() => this.stored().filter(({ puzzles }) => puzzles.length > 0));
  readonly pack = computed(() => this.packs().find(({ id }) => id === this.packId()));

  setUp(): SetUp {
    const pack = this.pack();
    const seen = this.storage.read(SEEN_PUZZLES).filter((id) => !id.startsWith('own-'));
    return {
      rules: this.ruleset().id,
      match: this.match(),
      clock: this.storage.read(CAR_ROUNDS).clock,
      choice: this.storage.read(PUZZLE_CHOICE),
      seen: seen.slice(-ROOM_LIMITS.seenPuzzles),
      ...(pack && {
        pack: {
          name: pack.name,
          puzzles: pack.puzzles.map((puzzle) => ({ ...puzzle, accepted: [...puzzle.accepted] })),
          prizes: [...pack.prizes],
        },
        ordered: !this.shuffled(),
      }),
    };
  }
}
