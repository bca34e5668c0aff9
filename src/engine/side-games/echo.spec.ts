import { range } from '../numbers';
import {
  PADS,
  afterMove,
  leaders,
  newEchoGame,
  replayContest,
  sequenceFor,
  wantedPad,
} from './echo';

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

  it('scores each right press', () => {
    let game = newEchoGame('medium', '1');
    for (const presses of range(10)) {
      game = afterMove(game, wantedPad(game));
      expect(game.score).toBe(presses + 1);
    }
    expect(game.round).toBe(5);
  });

  it('ends on a wrong press, and takes no more', () => {
    const game = newEchoGame('medium', '1');
    const wrong = PADS.find((pad) => pad !== wantedPad(game))!;
    const ended = afterMove(game, wrong);
    expect(ended).toEqual({ ...game, endedBy: wrong });
    expect(afterMove(ended, wantedPad(game))).toBe(ended);
  });

  it('replays a contest, with another sequence for each seat', () => {
    const first = wantedPad(newEchoGame('zen', '7/0'));
    const games = replayContest('zen', '7', ['start', first, 'stop', 'start']);
    expect(games[0]).toEqual(jasmine.objectContaining({ score: 1, endedBy: 'stop' }));
    expect(games[1]).toEqual(newEchoGame('zen', '7/1'));
  });

  it('lets players share the lead', () => {
    expect(leaders([3, 1, 3].map((score) => ({ ...newEchoGame('zen', '1'), score })))).toEqual([
      0, 2,
    ]);
  });
});
