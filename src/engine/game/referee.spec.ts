import fc from 'fast-check';
import * as v from 'valibot';
import { SAVED_GAME } from '../../app/data/games/saved-game';
import { PUZZLE, TIDY, actionsOf, dealOf, progress, secretRebus } from '../../testing/deals';
import { THREE_SEATS, withRuleset } from '../../testing/rulesets';
import { savedGame } from '../../testing/table';
import { seededRandom } from '../random';
import { Box, overlap, shareShowing } from '../rebus/art/grid';
import { createJudge } from '../rebus/judge/judge';
import { dealBoard, openingTable } from './deal';
import { Game, NO_JUDGE, Ruling, openGame, referee as refereeWith, viewOf } from './referee';
import { SecretRebus } from './secret-rebus';
import {
  GameState,
  Intent,
  Refusal,
  Seat,
  contentsOf,
  openSquares,
  outcomeOf,
  squaresUp,
} from './state';

const judge = createJudge({ everyday: '', homophones: [], irregular: {} });
const referee = (game: Game, seat: Seat, intent: Intent) => refereeWith(game, seat, intent, judge);

const anySeat = fc.integer({ min: -1, max: 3 });
const anyIntent: fc.Arbitrary<Intent> = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({ type: fc.constant('call'), square: fc.integer({ min: 0, max: 31 }) }),
  },
  fc.record({
    type: fc.constant('transfer'),
    prize: fc.constant('kayak'),
    from: anySeat,
    to: anySeat,
  }),
  fc.constantFrom<Intent>(
    { type: 'pass' },
    { type: 'hint' },
    { type: 'guess', text: 'It is 5 o’clock' },
  ),
);

interface Played {
  before: Game;
  intent: Intent;
  ruling: Ruling | Refusal;
}

/** Plays random games, about half of whose moves are purposeful, and checks each. */
function forRandomGames(check: (history: Played[], last: Game) => void, numRuns = 90) {
  const games = fc.property(
    fc.constantFrom(openingTable(1), openingTable(2), openingTable(3, THREE_SEATS)),
    fc.nat(),
    fc.array(fc.option(anyIntent, { freq: 2 }), { maxLength: 150, size: 'max' }),
    (table, seed, moves) => {
      const deal = dealBoard(table, seededRandom(seed));
      let game = deepFreeze(openGame(deal, [], secretRebus(deal)));
      const history = moves.map((move): Played => {
        const before = game;
        const intent = move ?? progress(game.state, PUZZLE.answer);
        const ruling = referee(game, game.state.turn, intent);
        if ('game' in ruling) game = deepFreeze(ruling.game);
        return { before, intent, ruling };
      });
      check(history, game);
    },
  );
  expect(() => fc.assert(games, { seed: 1958, numRuns })).not.toThrow();
}

function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

function same(actual: unknown, expected: unknown) {
  const [one, other] = [actual, expected].map((value) => JSON.stringify(value));
  if (one !== other) throw new Error(`${one} is not ${other}`);
}

describe('the referee', () => {
  const deal = dealOf(TIDY);
  const matched = (rebus?: SecretRebus) => openGame(deal, actionsOf(deal, 11, 12), rebus);
  const verdictOn = (intent: object) =>
    (referee(matched(secretRebus(deal)), 0, intent as Intent) as Ruling).view.outcome;

  it('judges a guess itself, whatever the intent claims', () => {
    expect(verdictOn({ type: 'guess', text: 'its four oclock', right: false })).toBe('won');
    expect(verdictOn({ type: 'guess', text: 'no', right: true })).toBeNull();
  });

  it('saves a close verdict with the guess', () => {
    const guess: Intent = { type: 'guess', text: 'It is 5 o’clock' };
    const { game } = referee(matched(secretRebus(deal)), 0, guess) as Ruling;
    expect(game.actions.at(-1)).toEqual({ ...guess, seat: 0, right: false, close: true });
  });

  it('does not take an intent’s word that it is close', () => {
    const intent = { type: 'guess', text: 'no', close: true } as Intent;
    expect((referee(matched(secretRebus(deal)), 0, intent) as Ruling).view.mayGuess).toBeFalse();
  });

  describe('with no judge', () => {
    const guess = (seat: Seat, text: string) =>
      refereeWith(matched(secretRebus(deal)), seat, { type: 'guess', text });

    it('takes the answer to the letter', () =>
      expect((guess(0, PUZZLE.answer) as Ruling).view.outcome).toBe('won'));

    it('asks for one to rule on any other guess', () => expect(guess(0, 'no')).toBe(NO_JUDGE));

    it('refuses a guess out of turn as usual', () =>
      expect(guess(1, 'no')).toEqual({ refused: 'It is not your turn.' }));
  });

  it('takes the seat from its caller, whatever the intent claims', () => {
    const intent = { type: 'call', square: 1, seat: 0 } as Intent;
    expect(referee(matched(), 1, intent)).toEqual({ refused: 'It is not your turn.' });
  });

  it('takes calls but no guess until the rebus has arrived', () => {
    expect('game' in referee(matched(), 0, { type: 'call', square: 1 })).toBeTrue();
    expect('game' in referee(matched(), 0, { type: 'guess', text: PUZZLE.answer })).toBeFalse();
  });

  it('lets any seat at the table give up, and nobody else', () => {
    const allowed = [-1, 0, 0.5, 1, 2].filter(
      (seat) => 'game' in referee(matched(), seat, { type: 'give-up' }),
    );
    expect(allowed).toEqual([0, 1]);
  });
});

describe('a hint', () => {
  const deal = dealOf('AABBCCDDEEFFGGHHIIJJKKLLMMNNOO', 1);
  const after = (...squares: number[]) => {
    const game = openGame(deal, actionsOf(deal, ...squares), secretRebus(deal));
    return (referee(game, 0, { type: 'hint' }) as Ruling).game;
  };

  it('says when the next will come', () =>
    expect(viewOf(after()).hintNote).toBe('The next hint comes after your first match.'));

  it('needs no note while it may be had', () => expect(viewOf(after(1, 2)).hintNote).toBe(''));

  it('is not given once every clue is in view', () => {
    const view = viewOf(after(...deal.squares.map((_, index) => index + 1)));
    expect(view.mayHint).toBeFalse();
    expect(view.hintNote).toContain('every clue is in view');
  });

  it('names a clue that is mostly hidden, and a closed square that hides it', () => {
    let hints = 0;
    const pairs = fc.subarray(
      Array.from({ length: 15 }, (_, pair) => 2 * pair + 1),
      { minLength: 1 },
    );
    const property = fc.property(pairs, (firsts) => {
      const open = firsts.flatMap((first) => [first, first + 1]);
      const game = after(...open);
      const ruling = referee(game, 0, { type: 'hint' });
      if ('refused' in ruling) return true;
      hints++;
      const [, square, text] = /square (\d+) says “(.+)”/.exec(ruling.view.hints[1])!;
      const { layout, pieces } = game.rebus!;
      const { box } = layout.clues.find(({ clue }) => clue.text === text)!;
      const showing = shareShowing(
        box,
        open.map((number) => pieces[number - 1].box),
      );
      return showing < 0.5 && !open.includes(+square) && overlap(pieces[+square - 1].box, box) > 0;
    });
    fc.assert(property, { seed: 1958 });
    expect(hints).toBeGreaterThan(50);
  });
});

describe('in random games', () => {
  withRuleset(THREE_SEATS);

  it('every game can reach an end without giving up', () => {
    forRandomGames((_, last) => {
      let game = last;
      for (let moves = 0; moves < 60 && !outcomeOf(game.state); moves++) {
        game = (referee(game, game.state.turn, progress(game.state, PUZZLE.answer)) as Ruling).game;
      }
      same(game.state.phase.tag, 'over');
    });
  });

  it('a transfer neither creates nor loses a prize', () => {
    let transfers = 0;
    const held = ({ racks }: GameState) =>
      racks
        .flat()
        .map(({ id }) => id)
        .sort();
    forRandomGames((history) => {
      for (const { before, intent, ruling } of history) {
        if ('refused' in ruling || intent.type !== 'transfer') continue;
        transfers++;
        const { state } = ruling.game;
        same(held(state), held(before.state));
        same(state.racks[intent.to].length, before.state.racks[intent.to].length + 1);
      }
    });
    expect(transfers).toBeGreaterThan(50);
  });

  it('a refused intent changes nothing: the game goes on as if it had never been sent', () => {
    const reasons = new Set<string>();
    forRandomGames((history, last) => {
      let game = history[0]?.before ?? last;
      for (const { intent, ruling } of history) {
        if ('refused' in ruling) reasons.add(ruling.refused.replace(/\d+/, 'N'));
        else game = (referee(game, game.state.turn, intent) as Ruling).game;
      }
      same(last, game);
    });
    expect(reasons.size).toBeGreaterThanOrEqual(9);
  });

  it('no intent from the wrong seat is taken, though the right seat’s is', () => {
    let tried = 0;
    forRandomGames((history) => {
      for (const { before, intent, ruling } of history) {
        if ('refused' in ruling) continue;
        for (const seat of [-1, 0, 1, 2, 3, NaN].filter((other) => other !== before.state.turn)) {
          tried++;
          same(referee(before, seat, intent), { refused: 'It is not your turn.' });
        }
      }
    });
    expect(tried).toBeGreaterThan(5000);
  });

  it('a saved game replays to the same game', () => {
    forRandomGames((_, last) => {
      const { deal } = last.state;
      const saved = savedGame(deal, { rules: deal.rules }, { actions: last.actions });
      const loaded = v.parse(SAVED_GAME, JSON.parse(JSON.stringify(saved)));
      const again = openGame(loaded.deal, loaded.actions);
      expect(again.state).toEqual(last.state);
      expect(again.history).toEqual(last.history);
    });
  });

  it('a view is the same whatever the closed squares, their pieces and the answer are', () => {
    forRandomGames((history) => {
      for (const { before } of history.filter(({ before }) => !outcomeOf(before.state))) {
        const { state } = before;
        const squares = state.deal.squares.map((content, index) =>
          squaresUp(state).includes(index + 1) ? content : { kind: 'secret' },
        );
        const { layout, pieces, puzzle } = before.rebus!;
        const rebus = {
          layout,
          puzzle: { ...puzzle, id: 'other', answer: 'Other', rebus: '[other]' },
          pieces: pieces.map((piece, index) =>
            openSquares(state).includes(index + 1)
              ? piece
              : { ...piece, description: 'secret', marks: [] },
          ),
        };
        same(
          viewOf({ ...before, state: { ...state, deal: { ...state.deal, squares } }, rebus }),
          viewOf(before),
        );
      }
    }, 30);
  });

  it('no view or event names a prize that was never called, a picture still covered, the answer or a guess', () => {
    const withheld = { prizes: 0, pictures: 0 };
    forRandomGames((history) => {
      for (const { ruling } of history) {
        if ('refused' in ruling || ruling.view.outcome) continue;
        const { state, actions, rebus } = ruling.game;
        const called = contentsOf(
          state,
          actions.flatMap((action) => (action.type === 'call' ? action.square : [])),
        );
        const prizes = state.deal.squares.flatMap((content) =>
          content.prize && !called.includes(content) ? JSON.stringify(content.prize.name) : [],
        );
        const isNearOpen = ({ x, y, width, height }: Box) =>
          openSquares(state).some((square) =>
            overlap(rebus!.pieces[square - 1].box, {
              x: x - 15,
              y: y - 15,
              width: width + 30,
              height: height + 30,
            }),
          );
        const pictures = rebus!.layout.clues.flatMap(({ clue, box }) =>
          clue.kind === 'picture' && !isNearOpen(box) ? `<${clue.text}/>` : [],
        );
        withheld.prizes += prizes.length;
        withheld.pictures += pictures.length;
        const told = JSON.stringify([ruling.view, ruling.events]);
        same(
          [...prizes, ...pictures, PUZZLE.answer, PUZZLE.rebus, '5 o’clock'].filter((secret) =>
            told.includes(secret),
          ),
          [],
        );
      }
    });
    expect(withheld.prizes).toBeGreaterThan(1000);
    expect(withheld.pictures).toBeGreaterThan(1000);
  });
});
