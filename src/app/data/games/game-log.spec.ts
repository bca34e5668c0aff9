import { TestBed } from '@angular/core/testing';
import { FRESH_TALLY } from '../../../engine/show/standings';
import { CARS } from '../../../engine/rounds/car/cars';
import { ALL_PAIRS, carRound } from '../../../testing/bonus-rounds';
import { TIDY, actionsOf, dealOf } from '../../../testing/deals';
import { MemoryStorage } from '../../../testing/memory-storage';
import { savedGame } from '../../../testing/test-wall';
import { BROWSER_STORAGE, LocalStorageService } from '../storage/local-storage.service';
import { GAME_LOG, logGame } from './game-log';

describe('the game log', () => {
  let storage: LocalStorageService;
  const deal = dealOf(TIDY);
  const wonAfter = (matchWins: number) =>
    savedGame(
      deal,
      { match: true },
      {
        actions: actionsOf(deal, 11, 12, 'right'),
        tallies: [{ ...FRESH_TALLY, matchWins }, FRESH_TALLY],
      },
    );

  beforeEach(() => {
    const memory = new MemoryStorage();
    TestBed.configureTestingModule({
      providers: [{ provide: BROWSER_STORAGE, useValue: () => memory }],
    });
    storage = TestBed.inject(LocalStorageService);
  });

  it('does not take a match’s first win for the match', () => {
    logGame(storage, wonAfter(0));
    expect(storage.read(GAME_LOG)[0].wonMatch).toBeUndefined();
  });

  it('marks the game that wins a match, and adds its car to the same entry', () => {
    logGame(storage, wonAfter(1));
    logGame(storage, { ...wonAfter(1), bonus: carRound({ matched: ALL_PAIRS }) });
    expect(storage.read(GAME_LOG)).toEqual([
      jasmine.objectContaining({ wonMatch: true, carCents: CARS.limo.cents }),
    ]);
  });
});
