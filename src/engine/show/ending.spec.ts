import { Move, PUZZLE, TIDY, actionOf, dealOf, refusalOf } from '../../testing/deals';
import { EMPTY_KIT, dealing, stateIn } from '../../testing/rounds';
import { readAtOnce } from '../library/reading';
import { range } from '../numbers';
import { PackPuzzle } from '../packs/pack';
import { supplyFrom } from '../packs/play/pack-supply';
import { fitsItsRules } from '../rounds/wall/deal';
import { SHOW_RULESETS } from '../rounds/wall/rulesets/rulesets';
import { WALL_GAME } from '../rounds/wall/wall-game';
import { hostsMove, seatsMove } from './moves';
import { lastGame, next, nextDeal } from './next';
import { playedOn, podiumView } from './podium';
import { recordOf } from './record';
import { Beginning, Show, dueIn, finished, isFinished, talliesIn, withShowEntry } from './show';
import { FRESH_TALLY, Tally } from './standings';

const LIBRARY = range(9).map((index) => ({ ...PUZZLE, id: `${index + 1}` }));
const CONTENTS = { firstIds: LIBRARY.map(({ id }) => id), lastId: LIBRARY.length };
const PICKING = { ...dealing().picking, seed: 'fixed' };
const WIN: Move[] = [11, 12, 'right'];

const packOf = (size: number) => {
  const puzzles = range(size).map((index): PackPuzzle => {
    return { answer: `Room ${index + 1}`, rebus: `[bee] ${index}`, category: '', accepted: [] };
  });
  return supplyFrom({ name: '', puzzles, prizes: [] }, true, PICKING);
};
type Pack = ReturnType<typeof packOf>;

const tally = (gamesWon: number, dollars: number, matchWins = 0): Tally => ({
  gamesWon,
  winnings: dollars * 100,
  matchWins,
});
const LEVEL = [tally(1, 100), tally(1, 100)];

/** On a wall where `WIN` takes $100. */
function showFrom(from: Partial<Beginning> = {}, pack?: Pack): Show {
  const { puzzle = LIBRARY[0], run } = pack?.begin() ?? {};
  const begins = { setUp: {}, gamesBefore: 0, tallies: [FRESH_TALLY, FRESH_TALLY], run, ...from };
  const deal = dealOf(TIDY, begins.tallies.length);
  return withShowEntry(null, { type: 'dealt', id: 'first', deal, puzzle, begins }).show;
}

const wallOf = (show: Show) => stateIn(show.game, WALL_GAME)!.state;

function played(from: Show, ...moves: Move[]): Show {
  return moves.reduce(
    (show, move) =>
      withShowEntry(show, { type: 'acted', action: actionOf(wallOf(show), move) }).show,
    from,
  );
}

function dealtOn(show: Show, pack?: Pack): Show {
  const supplies = { ...dealing(), id: `after ${show.id}`, picking: PICKING, pack };
  const file = (path: string) => (path === 'contents.json' ? CONTENTS : LIBRARY);
  return withShowEntry(show, readAtOnce(nextDeal(show, [], supplies), file)).show;
}

const placesIn = (show: Show) => podiumView(show).placings.map(({ seat, place }) => [seat, place]);

describe('a show with a length', () => {
  const after = (gamesBefore: number, games?: number) =>
    played(showFrom({ setUp: { games }, gamesBefore }), ...WIN);

  it('goes on before its last game', () => expect(next(after(1, 3))).toBe('game'));

  it('ends with its last game', () => expect(next(after(2, 3))).toBe('end'));

  it('is the only kind to end so', () => expect(next(after(2))).toBe('game'));

  it('counts a game that was given up', () =>
    expect(next(played(showFrom({ setUp: { games: 1 } }), 'give-up'))).toBe('end'));

  it('ends sooner with its pack', () =>
    expect(next(played(showFrom({ setUp: { games: 5 } }, packOf(1)), ...WIN))).toBe('end'));

  it('goes on if the host takes the last game’s end back', () => {
    const action = { type: 'undo', count: 1 };
    expect(next(withShowEntry(after(2, 3), { type: 'acted', action }).show)).toBeNull();
  });

  it('is as long again when it is played on', () =>
    expect(lastGame(dealtOn(playedOn(finished(after(2, 3)))))).toBe(6));

  it('still ends on time if it was finished and played on in its last game', () => {
    const resumed = playedOn(finished(showFrom({ setUp: { games: 1 } })));
    expect(next(played(resumed, ...WIN))).toBe('end');
  });

  describe('in matches', () => {
    const tallies = [tally(1, 100, 1), FRESH_TALLY];
    const wonInTwo = (games: number) =>
      played(showFrom({ setUp: { games, match: true }, gamesBefore: 1, tallies }), ...WIN);

    it('plays the bonus round that its last game earns', () =>
      expect(next(wonInTwo(2))).toBe('bonus'));

    it('ends if too few games are left for another match', () =>
      expect(next(dealtOn(wonInTwo(3)))).toBe('end'));

    it('gives a whole length more to those who play on from such an end', () => {
      const ended = { ...wonInTwo(3), bonus: null };
      expect(lastGame(dealtOn(playedOn(finished(ended))))).toBe(5);
    });

    it('begins another match that could be won', () =>
      expect(next(dealtOn(wonInTwo(4)))).toBe('game'));

    it('gives an earned bonus round back to those who play on', () =>
      expect(next(playedOn(finished(wonInTwo(2))))).toBe('bonus'));

    it('stops a bonus round’s clock for them', () => {
      const running = withShowEntry(dealtOn(wonInTwo(2)), {
        type: 'acted',
        action: { type: 'start' },
      }).show;
      expect(dueIn(running)?.waitsFor).toBe('clock');
      expect(dueIn(playedOn(finished(running)))).toBeNull();
    });
  });
});

describe('a show that is finished in mid-game', () => {
  // Both Wilds pay $500, and the two calls that they earn rack a prize.
  const inPlay = played(showFrom({ tallies: [FRESH_TALLY, tally(0, 200)] }), 1, 2, 11, 12);
  const over = finished(inPlay);

  it('keeps the cash that no loss takes away, but not the rack', () =>
    expect(talliesIn(over)).toEqual([tally(0, 500), tally(0, 200)]));

  it('takes no move from a seat', () =>
    expect(seatsMove(over, 0, { type: 'pass' }, EMPTY_KIT)).toEqual({ refused: 'round-over' }));

  it('takes no Undo from a host', () =>
    expect(hostsMove(over, { type: 'undo' }, EMPTY_KIT, [])).toEqual({ refused: 'round-over' }));

  it('gives a computer no move', () => expect(dueIn(over, ['easy', null])).toBeNull());

  it('is not changed by a second press', () => expect(finished(over)).toBe(over));

  it('plays on with the game as it stood', () => expect(playedOn(over).game).toBe(inPlay.game));

  it('then pays that cash once', () =>
    expect(talliesIn(played(playedOn(over), 'give-up'))[0]).toEqual(tally(0, 500)));

  it('does not list the answer that is still on the wall', () =>
    expect(podiumView(finished(showFrom({}, packOf(2)))).puzzles).toEqual([]));
});

describe('the places', () => {
  const placesOf = (...tallies: Tally[]) => placesIn(finished(showFrom({ tallies })));

  it('go by games won, then by money', () =>
    expect(placesOf(tally(1, 100), tally(1, 900), tally(2, 5))).toEqual([
      [2, 1],
      [1, 2],
      [0, 3],
    ]));

  it('are shared below the first', () =>
    expect(placesOf(tally(2, 5), ...LEVEL)).toEqual([
      [0, 1],
      [1, 2],
      [2, 2],
    ]));

  it('leave out a seat that has won nothing', () =>
    expect(placesOf(FRESH_TALLY, tally(1, 100))).toEqual([
      [1, 1],
      [0, null],
    ]));
});

describe('a tie-break', () => {
  const tallies = [FRESH_TALLY, ...LEVEL];
  const tieBreak = (from: Partial<Beginning> = {}, pack?: Pack) =>
    dealtOn(finished(played(showFrom({ tallies, ...from }, pack), 11, 12)), pack);
  const won = (show = tieBreak()) => played(show, 'speed', 'tick', 'buzz 2', 'right');

  it('follows a tie for first', () =>
    expect(next(finished(showFrom({ tallies })))).toBe('tie-break'));

  it('does not follow a show in which nobody won anything', () =>
    expect(next(finished(showFrom()))).toBe('end'));

  it('does not follow in a room that is full', () =>
    expect(next(finished(showFrom({ tallies })), [], true)).toBe('end'));

  for (const { id: rules } of SHOW_RULESETS) {
    it(`is a speed round that can be stored under the ${rules} rules`, () => {
      const { deal, phase } = wallOf(tieBreak({ setUp: { rules } }));
      expect([phase.tag, deal.headStart, fitsItsRules(deal)]).toEqual(['speed', undefined, true]);
    });
  }

  it('takes no buzz from a seat that is not tied', () =>
    expect(refusalOf(wallOf(played(tieBreak(), 'speed')), 'buzz 0')).toBe('not-now'));

  it('puts its winner first', () =>
    expect(placesIn(won())).toEqual([
      [2, 1],
      [1, 2],
      [0, null],
    ]));

  it('adds nothing to the totals', () => expect(talliesIn(won())).toEqual(tallies));

  it('stays out of the records', () => expect(recordOf(won(), 0, ['A', 'B', 'C'])).toBeNull());

  it('earns no bonus round', () => {
    const afterTwoMatches = [FRESH_TALLY, tally(2, 100), tally(2, 100, 2)];
    expect(next(won(tieBreak({ setUp: { match: true }, tallies: afterTwoMatches })))).toBe('end');
  });

  it('ends the show once every tied seat has missed', () =>
    expect(next(played(tieBreak(), 'speed', 'buzz 1', 'wrong', 'buzz 2', 'wrong'))).toBe('end'));

  it('leaves first place shared if it is finished', () =>
    expect(placesIn(finished(tieBreak()))).toEqual([
      [1, 1],
      [2, 1],
      [0, null],
    ]));

  it('leads back to the unfinished game', () =>
    expect(wallOf(playedOn(finished(won()))).matched).toEqual([11, 12]));

  it('is itself taken up again if the show had run its length', () => {
    const atLength = played(showFrom({ setUp: { games: 1 }, tallies }), 'give-up');
    const resumed = playedOn(finished(dealtOn(atLength)));
    expect([!!resumed.tied, isFinished(resumed)]).toEqual([true, false]);
  });

  it('never has the puzzle that is on the wall', () => {
    const puzzles = range(30).map((gamesBefore) => tieBreak({ gamesBefore }).puzzle?.id);
    expect(puzzles).not.toContain(LIBRARY[0].id);
  });

  describe('with a pack', () => {
    const pack = packOf(3);
    const nextAfter = (show: Show) => dealtOn(played(playedOn(finished(show)), 'give-up'), pack);

    it('takes its next puzzle', () => expect(tieBreak({}, pack).puzzle?.answer).toBe('Room 2'));

    it('takes the library’s once the pack is spent', () =>
      expect(tieBreak({}, packOf(1)).puzzle?.answer).toBe(PUZZLE.answer));

    it('gives that puzzle back if it was never started', () =>
      expect(nextAfter(tieBreak({}, pack)).puzzle?.answer).toBe('Room 2'));

    it('uses it up if it was', () =>
      expect(nextAfter(won(tieBreak({}, pack))).puzzle?.answer).toBe('Room 3'));
  });
});
