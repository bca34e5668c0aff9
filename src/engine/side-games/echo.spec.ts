import { range } from '../numbers';
import { PADS, leaders, newGame, press, sequenceFor } from './echo';

describe('Echo rules', () => {
  it('adds one light to the same sequence on easy and medium', () => {
    for (const level of ['easy', 'medium'] as const) {
      expect(sequenceFor(level, '1', 12).slice(0, 11)).toEqual(sequenceFor(level, '1', 11));
    }
  });

  it('draws a new, longer sequence on hard', () => {
    const next = sequenceFor('hard', '1', 12);
    expect(next).toHaveSize(12);
    expect(next.slice(0, 11)).not.toEqual(sequenceFor('hard', '1', 11));
  });

  it('shows one light a round in zen, on any pad', () => {
    const lights = range(40).flatMap((round) => sequenceFor('zen', '1', round + 1));
    expect(lights).toHaveSize(40);
    expect(new Set(lights)).toEqual(new Set(PADS));
  });

  it('scores each right press, and names the pad a wrong one missed', () => {
    let game = newGame('medium', '1');
    for (const presses of range(10)) {
      const result = press(game, game.sequence[game.repeated]);
      if (result.kind === 'wrong') throw new Error('A right press was refused.');
      game = result.game;
      expect(game.score).toBe(presses + 1);
    }
    expect(game.round).toBe(5);
    const wanted = game.sequence[0];
    expect(
      press(
        game,
        PADS.find((pad) => pad !== wanted)!,
      ),
    ).toEqual({ kind: 'wrong', wanted });
  });

  it('lets players share the lead', () => expect(leaders([3, 1, 3])).toEqual([0, 2]));
});
