import fc from 'fast-check';
import { Move, PUZZLE, TIDY_1987, actionsOf, dealOf, secretRebus } from '../../../../testing/deals';
import { EVERY_TABLE, THREE_SEATS, withRuleset } from '../../../../testing/rulesets';
import { dealBoard } from '../deal';
import { Game, openGame, referee, sightOf } from '../referee';
import { outcomeOf } from '../state';
import { range } from '../../../numbers';
import { Random, seededRandom } from '../../../random';
import { AutomaticMove, automaticMove } from './automatic-move';
import { COMPUTER_LEVELS, ComputerLevel } from '../../../seats';

describe('in a speed round', () => {
  const deal = { ...dealOf(TIDY_1987, 4, '1987'), speed: true };
  const rebus = secretRebus(deal);
  const gameAfter = (...moves: Move[]) => openGame(deal, actionsOf(deal, ...moves), rebus);
  const ticks = (count: number): Move[] => ['speed', ...Array(count).fill('tick')];
  const EXPERTS = range(4).map((): ComputerLevel => 'expert');
  const movesAt = (game: Game, computers: (ComputerLevel | null)[], seeds = 100) => {
    const sight = sightOf(game);
    return range(seeds).map((seed) => automaticMove(sight, computers, `${seed}`, 1000));
  };
  const buzzers = (...setting: Parameters<typeof movesAt>) =>
    movesAt(...setting).flatMap((move) => (move?.intent.type === 'buzz' ? move.seat : []));

  it('nothing moves until a person starts it', () =>
    expect(movesAt(gameAfter(), EXPERTS, 1)).toEqual([null]));

  it('a square opens each second', () =>
    expect(movesAt(gameAfter(...ticks(1)), [], 1)).toEqual([
      { seat: 0, intent: { type: 'tick' }, pause: 1000 },
    ]));

  it('nothing moves while a person answers', () =>
    expect(movesAt(gameAfter(...ticks(25), 'buzz 0'), [null, 'expert'], 1)).toEqual([null]));

  it('no computer buzzes with a third of the clues or less showing', () =>
    expect(buzzers(gameAfter(...ticks(5)), EXPERTS)).toEqual([]));

  it('a better computer buzzes sooner', () => {
    const game = gameAfter(...ticks(18));
    const [easy, fair, expert] = COMPUTER_LEVELS.map(
      (level) => buzzers(game, [null, level], 300).length,
    );
    expect(fair).toBeGreaterThan(easy);
    expect(expert).toBeGreaterThan(fair);
  });

  it('only computers that are not shut out buzz', () => {
    const game = gameAfter(...ticks(25), 'buzz 2', 'skip');
    expect(new Set(buzzers(game, [null, ...EXPERTS.slice(1)]))).toEqual(new Set([1, 3]));
  });

  it('a computer that buzzes has the answer', () => {
    const [running, stopped] = [[], ['buzz 1']].map((more) =>
      movesAt(gameAfter(...ticks(18), ...more), [null, 'fair']).map((move) => move?.intent.type),
    );
    expect(new Set(running)).toEqual(new Set(['buzz', 'tick']));
    expect(stopped).toEqual(running.map((type) => (type === 'buzz' ? 'guess' : 'pass')));
  });

  it('no seat is favoured when several are ready', () => {
    const seats = buzzers(gameAfter(...ticks(25)), EXPERTS, 800);
    const counts = range(4).map((seat) => seats.filter((one) => one === seat).length);
    expect(Math.min(...counts)).toBeGreaterThan(165);
  });
});

describe('computers in whole games', () => {
  withRuleset(THREE_SEATS);

  /** The same game, with another answer and the squares that nobody has seen in another order. */
  function withOtherSecrets({ state, actions, history, rebus }: Game, random: Random): Game {
    const { deal } = state;
    const seen = history
      .flatMap((event) => (event.type === 'called' ? [event] : 'shown' in event ? event.shown : []))
      .map(({ square }) => square - 1);
    const hidden = random.shuffle(deal.squares.filter((_, index) => !seen.includes(index)));
    const squares = deal.squares.map((held, index) =>
      seen.includes(index) ? held : hidden.pop()!,
    );
    return openGame({ ...deal, squares }, actions, {
      ...rebus!,
      puzzle: { ...PUZZLE, answer: 'Other' },
    });
  }

  const withoutAnswer = (move: AutomaticMove | null) =>
    move?.intent.type === 'guess' ? { ...move, intent: 'guess' } : move;

  EVERY_TABLE.forEach((table, index) => {
    const seats = table.carried.length;
    const name = `${table.rules} rules, ${seats} seats${table.speed ? ', at speed' : ''}`;

    it(`play legally to the end, the same whatever is hidden: ${name}`, () => {
      const anyLevels = fc.array(fc.constantFrom(...COMPUTER_LEVELS), {
        minLength: seats,
        maxLength: seats,
      });
      const property = fc.property(fc.nat(), anyLevels, (seed, levels) => {
        const random = seededRandom(seed);
        const deal = dealBoard(table, random);
        const next = (game: Game) => automaticMove(sightOf(game), levels, `${seed}`, 1000);
        let game = openGame(deal, table.speed ? actionsOf(deal, 'speed') : [], secretRebus(deal));
        while (!outcomeOf(game.state)) {
          const move = next(game);
          if (!move || game.actions.length > 500) throw new Error('The game stalls.');
          expect(withoutAnswer(next(withOtherSecrets(game, random)))).toEqual(withoutAnswer(move));
          const ruling = referee(game, move.seat, move.intent);
          if ('refused' in ruling) throw new Error(ruling.refused);
          game = ruling.game;
        }
      });
      fc.assert(property, { seed: index, numRuns: 3 });
    });
  });

  it('give up alone at a board that they cannot read, since nobody can be passed to', () => {
    const deal = dealOf('AA', 1);
    const sight = sightOf(openGame(deal, actionsOf(deal, 1, 2)));
    expect(automaticMove(sight, ['easy'], '', 1000)?.intent).toEqual({ type: 'give-up' });
  });
});
