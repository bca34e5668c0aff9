import fc from 'fast-check';
import { PUZZLE, TIDY, dealOf, secretRebus } from '../../../testing/deals';
import { wholeRebusWords } from '../../../words/pieces';
import { seededRandom } from '../../random';
import { Clock } from '../clock';
import { CARS } from '../car/cars';
import {
  DoublePlay,
  DoublePlayAction,
  actInDoublePlay,
  dealDoublePlay,
  doublePlayView,
  doublePlayWinnings,
  suitsDoublePlay,
} from './double-play';
import { openRebus } from '../../rebus/open-rebus';
import { Judge } from '../../rebus/puzzle';

const PUZZLES = [
  { ...PUZZLE, id: 'id-one', answer: 'Pantry door', rebus: '[pan]+[tree] / dor' },
  { ...PUZZLE, id: 'id-two', answer: 'Before you', rebus: '[bee]+4 "u"' },
];
const PICTURES = new Map(
  ['pan', 'tree', 'bee'].map((word) => [word, { title: `a ${word}`, shapes: '<path/>' }]),
);
const REBUSES = PUZZLES.map((puzzle) =>
  openRebus(puzzle, { layout: secretRebus(dealOf(TIDY), puzzle).layout, pictures: PICTURES }),
);

const judge: Judge = ({ answer }, text) =>
  text === answer ? 'right' : text === 'nearly' ? 'close' : 'wrong';
const deal = (clock: Clock = 'standard', hosted = false) =>
  dealDoublePlay(PUZZLES, seededRandom('test'), clock, hosted);

const START = { type: 'start' } as const;
const SOLVE = { type: 'solve' } as const;
const guess = (text: string) => ({ type: 'guess', text }) as const;
const elapse = (milliseconds: number) => ({ type: 'elapse', milliseconds }) as const;
const solving = (place: number) => [START, SOLVE, guess(PUZZLES[place].answer)];

function play(from: DoublePlay, ...actions: DoublePlayAction[]): DoublePlay {
  return actions.reduce((round, action) => {
    const step = actInDoublePlay(round, action, judge);
    if ('refused' in step) throw new Error(step.refused);
    return step.round;
  }, from);
}

describe('the rules of Double Play', () => {
  it('allow ten seconds, twenty, or any time', () => {
    const clocks: Clock[] = ['standard', 'double', 'off'];
    const times = clocks.map((clock) => play(deal(), { type: 'choose-clock', clock }).timeLeft);
    expect(times).toEqual([10_000, 20_000, null]);
  });

  it('run both rebuses on one clock', () => {
    const first = [START, elapse(4000), SOLVE, guess('Pantry door')];
    expect(play(deal(), ...first, START, elapse(1000)).timeLeft).toBe(5000);
  });

  it('pay $100 and the car for both', () => {
    const round = play(deal(), ...solving(0), ...solving(1));
    expect(doublePlayWinnings(round)).toEqual({ cash: 100_00, carCents: CARS[round.car].cents });
  });

  it('leave the $100 with a player who runs out of time', () => {
    const round = play(deal(), ...solving(0), START, elapse(60_000));
    expect(doublePlayView(round, REBUSES).outcome).toBe('lost');
    expect(doublePlayWinnings(round)).toEqual({ cash: 100_00, carCents: 0 });
  });

  it('give a close answer one more try, and then restart the clock', () => {
    const close = play(deal(), START, SOLVE, guess('nearly'));
    expect(close.phase).toBe('answering');
    expect(play(close, guess('nearly')).phase).toBe('running');
    expect(play(close, guess('Pantry door')).solved).toBe(1);
  });

  it('do not take the second answer for the first rebus', () => {
    expect(play(deal(), ...solving(1)).solved).toBe(0);
  });

  it('take a host’s word', () => {
    const stopped = play(deal('standard', true), START, SOLVE);
    expect(play(stopped, { type: 'rule', right: true }).solved).toBe(1);
    expect(play(stopped, { type: 'rule', right: false }).phase).toBe('running');
  });

  const refusals: [string, DoublePlayAction[]][] = [
    ['The clock is stopped.', [START, SOLVE, elapse(1)]],
    ['The clock is running.', [START, START]],
    ['The clock is off.', [{ type: 'choose-clock', clock: 'off' }, START, elapse(1)]],
    ['Time only runs forwards.', [START, elapse(-1)]],
    ['The clock is chosen before the start.', [START, { type: 'choose-clock', clock: 'off' }]],
    ['Stop the clock before you answer.', [START, guess('Pantry door')]],
    ['This round has no host.', [START, SOLVE, { type: 'rule', right: true }]],
    ['The round has not started.', [{ type: 'give-up' }]],
    ['The round is over.', [START, { type: 'give-up' }, START]],
  ];
  for (const [refusal, actions] of refusals) {
    it(`refuse: ${refusal}`, () => {
      expect(() => play(deal(), ...actions)).toThrowError(refusal);
    });
  }

  it('suit only easy puzzles of six clues or fewer', () => {
    expect(suitsDoublePlay({ ...PUZZLE, rebus: 'a b c d e f' })).toBeTrue();
    expect(suitsDoublePlay({ ...PUZZLE, rebus: 'a b c d e f g' })).toBeFalse();
    expect(suitsDoublePlay({ ...PUZZLE, difficulty: 'medium' })).toBeFalse();
  });

  it('describe a rebus in reading order', () => {
    expect(REBUSES.map(({ piece }) => wholeRebusWords(piece.sights))).toEqual([
      'a pan plus a tree, D O R',
      'a bee plus 4, U in quotes',
    ]);
  });

  it('show a rebus only on a running clock, and no secret before its time', () => {
    const move = fc.constantFrom<DoublePlayAction[]>(
      [START],
      [SOLVE],
      [elapse(3000)],
      [{ type: 'pause' }],
      [guess('nearly')],
      [guess('no')],
      solving(0),
      solving(1),
    );
    fc.assert(
      fc.property(fc.array(move, { maxLength: 30, size: 'max' }), (moves) => {
        let round = deal();
        for (const action of moves.flat()) {
          const step = actInDoublePlay(round, action, judge);
          if ('refused' in step) continue;
          round = step.round;
          const view = doublePlayView(round, REBUSES);
          const told = JSON.stringify([view, step.event]);
          const unsolved = round.phase === 'over' ? [] : PUZZLES.slice(round.solved);
          const secrets = [
            ...PUZZLES.flatMap(({ id, rebus }) => [id, JSON.stringify(rebus)]),
            ...unsolved.map(({ answer }) => answer),
          ];
          expect(secrets.filter((secret) => told.includes(secret))).toEqual([]);
          expect(view.piece).toBe(round.phase === 'running' ? REBUSES[round.solved].piece : null);
        }
      }),
    );
  });
});
