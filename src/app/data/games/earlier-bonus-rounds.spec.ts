import { TestBed } from '@angular/core/testing';
import { MemoryStorage } from '../../../testing/memory-storage';
import sample from '../../../testing/stored/backup-games-3.json';
import { BROWSER_STORAGE, LocalStorageService } from '../storage/local-storage.service';
import { ALLOWANCE } from './allowance';
import { moveEarlierRounds } from './earlier-bonus-rounds';
import { SAVED_GAMES } from './saved-show';

describe('bonus rounds under keys of their own', () => {
  const [{ id, round }] = sample.stored['double-play'].data;
  let memory: MemoryStorage;
  let storage: LocalStorageService;
  const bonus = () => storage.read(SAVED_GAMES).find((game) => game.id === id)!.bonus;
  const keys = () => [...storage.texts()!.keys()].sort();

  beforeEach(() => {
    memory = new MemoryStorage();
    memory.put('games', sample.stored.games.data, 3);
    memory.put('double-play', [{ id, round }]);
    memory.put('car', { clock: 'double', failures: 2, attempts: [] });
    TestBed.configureTestingModule({
      providers: [{ provide: BROWSER_STORAGE, useValue: () => memory }],
    });
    storage = TestBed.inject(LocalStorageService);
  });

  it('move into their games', () => {
    moveEarlierRounds(storage);
    expect<unknown>(bonus()).toEqual({ kind: 'double-play', deal: round, actions: [] });
  });

  it('leave their clock and their losses', () => {
    moveEarlierRounds(storage);
    expect(storage.read(ALLOWANCE)).toEqual({ clock: 'double', failures: 2 });
  });

  it('leave no key behind', () => {
    moveEarlierRounds(storage);
    expect(keys()).toEqual(['allowance', 'games']);
  });

  it('keep their keys, and still open, while storage is full', () => {
    spyOn(memory, 'setItem').and.throwError('full');
    moveEarlierRounds(storage);
    expect(keys()).toEqual(['car', 'double-play', 'games']);
    expect(bonus()?.kind).toBe('double-play');
  });

  it('keep their keys while the saved games cannot be read', () => {
    memory.put('games', [], SAVED_GAMES.version + 1);
    moveEarlierRounds(storage);
    expect(keys()).toContain('double-play');
  });

  it('keep a key that is damaged as a whole', () => {
    memory.put('car', 'rubbish');
    moveEarlierRounds(storage);
    expect(keys()).toContain('car');
  });

  const damage = {
    'one puzzle': { puzzles: round.puzzles.slice(1) },
    'a broken rebus': { puzzles: round.puzzles.map((puzzle) => ({ ...puzzle, rebus: '[' })) },
    'no rebus left to play': { solved: 2, phase: 'paused' },
  };
  for (const [fault, change] of Object.entries(damage)) {
    it(`set aside an attempt with ${fault}`, () => {
      const data = [{ id, round: { ...round, ...change } }];
      memory.put('double-play', data);
      moveEarlierRounds(storage);
      expect(storage.contents(SAVED_GAMES).setAside).toEqual(data);
    });
  }
});
