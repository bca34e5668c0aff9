import { TestBed } from '@angular/core/testing';
import { convertToParamMap } from '@angular/router';
import { TIDY, actionsOf, dealOf } from '../testing/deals';
import { loggedGame } from '../testing/logged-game';
import { MemoryStorage } from '../testing/memory-storage';
import { savedGame } from '../testing/test-wall';
import { CarRoundService } from './concentration/car/car-round.service';
import { OpeningComponent } from './concentration/show/opening.component';
import { GameLink, isComputer, linkQuery, readGameLink } from './data/games/game-link';
import { linkFor } from './data/games/lineup';
import { BROWSER_STORAGE } from './data/storage/local-storage.service';
import { newGame } from './live-game/puzzle.service';
import * as releasedOpening from './play/opening.component';
import { playerRecords } from './records/summaries';

describe('what version 1.0.0 exported', () => {
  it('has the opening in the same file', () => {
    expect(releasedOpening.OpeningComponent).toBe(OpeningComponent);
  });

  describe('a link with `computer`', () => {
    const link: GameLink = { players: ['Ann', 'Computer'], computer: 'fair' };

    it('seats it second', () => {
      expect([isComputer(link, 0), isComputer(link, 1)]).toEqual([false, true]);
    });

    it('goes to an address and back', () => {
      expect<unknown>(readGameLink(convertToParamMap(linkQuery(link)))).toEqual(
        jasmine.objectContaining(link),
      );
    });

    it('is saved with its level', () => {
      expect(newGame(link, dealOf(TIDY)).link.computers).toEqual([null, 'fair']);
    });

    it('comes from a line-up of two names', () => {
      expect<unknown>(linkFor({ names: ['Ann', 'Bob'], computer: 'fair', match: false })).toEqual(
        jasmine.objectContaining(link),
      );
    });
  });

  it('gives a player’s bests under the 1958 rules alone', () => {
    const [{ mostClosed, bestSolo }] = playerRecords([
      loggedGame(['Ann'], 0, { turns: 7, hints: 1, closed: 10 }),
      loggedGame(['Ann'], 0, { turns: 2, closed: 20, rules: '1987' }),
    ]);
    expect({ mostClosed, bestSolo }).toEqual({ mostClosed: 10, bestSolo: { turns: 7, hints: 1 } });
  });

  it('plays a car round through its service alone', () => {
    const storage = new MemoryStorage();
    TestBed.configureTestingModule({
      providers: [CarRoundService, { provide: BROWSER_STORAGE, useValue: () => storage }],
    });
    const round = TestBed.inject(CarRoundService);
    const deal = dealOf(TIDY);
    round.open(savedGame(deal, { match: true }, { actions: actionsOf(deal, 11, 12, 'right') }));
    expect(round.seconds()).toBe(35);
    round.chooseClock('off');
    expect(round.clock()).toBe('off');
    round.start();
    round.call(1);
    expect(round.scene().squares[0].face).toBe('prize');
  });
});
