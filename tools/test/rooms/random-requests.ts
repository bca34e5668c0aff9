// Requests by chance, for fuzzing: each is well formed, and most are out of place.
import { decide } from '../../../src/engine/rounds/wall/computer/decide';
import { SKILLS } from '../../../src/engine/rounds/wall/computer/skills';
import { CLOCKS } from '../../../src/engine/rounds/clock';
import { sightOf } from '../../../src/engine/rounds/wall/referee';
import { SHOW_RULESETS } from '../../../src/engine/rounds/wall/rulesets/rulesets';
import { Random } from '../../../src/engine/random';
import { RoomRequest, SetUp } from '../../../src/engine/room/protocol';
import { Room } from '../../../src/engine/room/room';
import { partOf } from '../../../src/engine/room/set-up';
import { resultOf, turnIn } from '../../../src/engine/show/show';
import { PACK, wallIn } from './fixtures';

const TEXTS = [
  'Ann',
  'Zoë',
  '',
  ' ',
  '__proto__',
  'constructor',
  'red-take',
  '<b>',
  '\u0000',
  '\ud800',
  'Computer',
];

/** One that takes the room deeper into its match, if the seat in control or the opener makes it. */
export function onwardRequest(
  { series, setUp, move: after }: Room,
  rules: SetUp['rules'],
  random: Random,
): RoomRequest {
  if (!series) {
    const ready = setUp?.match && !setUp.pack && setUp.rules === rules;
    return ready
      ? { type: 'start' }
      : { type: 'set-up', changes: { rules, match: true, pack: null } };
  }
  const { show } = series;
  const seat = turnIn(show);
  if (show.bonus && !resultOf(show.bonus))
    return { type: 'play', after, seat, intent: { type: 'start' } };
  const game = wallIn(show);
  const { phase } = game.state;
  if (phase.tag === 'over') return { type: 'next', after };
  if (phase.tag === 'speed' && phase.wall !== 'stopped') {
    return {
      type: 'play',
      after,
      seat,
      intent: { type: phase.wall === 'ready' ? 'speed' : 'buzz' },
    };
  }
  if (!random.below(6)) return { type: 'play', after, seat, intent: { type: 'speed' } };
  const answer = { type: 'guess', text: show.puzzle!.answer } as const;
  const intent = random.below(3) ? decide(sightOf(game), SKILLS.expert, `${after}`) : answer;
  return { type: 'play', after, seat, intent };
}

export function anyRequest(random: Random, move: number): RoomRequest {
  return random.pick(everyRequest(random, move));
}

/** One of each kind, and of each kind of intent. */
export function everyRequest({ pick, below }: Random, move: number): RoomRequest[] {
  const small = () => (below(8) ? below(5) : pick([31, 2 ** 32, 1e300]));
  const [after, seat, member] = [below(8) ? move : small(), small(), small()];
  const [text, right, clock] = [pick(TEXTS), !below(2), pick(CLOCKS)];
  const call = { type: 'call', square: below(32) } as const;
  const guess = { type: 'guess', text } as const;
  const rule = { type: 'rule', right } as const;
  const plain = <Type extends string>(...types: Type[]) => types.map((type) => ({ type }));
  const changes = {
    rules: pick(SHOW_RULESETS).id,
    match: below(4) > 0,
    clock,
    pack: below(3) ? null : pick(['ours', 'ours', 'constructor']),
  };
  const intents = [
    call,
    guess,
    { type: 'use', token: text },
    { type: 'transfer', prize: text, from: small(), to: small() },
    rule,
    { type: 'choose-clock', clock },
    ...plain('hint', 'pass', 'give-up', 'speed', 'buzz', 'start', 'solve', 'stop', 'next'),
    // A referee's and a clock's actions, which are no intents.
    { type: 'answer', verdict: 'right' },
    { type: 'elapse', milliseconds: 1000 },
    ...plain('pause', 'tick', 'skip'),
  ];
  return [
    { type: 'name', name: text },
    { type: 'rename', member, name: text },
    ...([seat, 'new-seat', 'watcher', 'host'] as const).map(
      (place) => ({ type: 'place', member, place }) as const,
    ),
    { type: 'remove', member },
    { type: 'readmit', member },
    { type: 'lock', locked: !below(4) },
    { type: 'add-computer', level: 'expert' },
    { type: 'computer', seat, level: 'easy' },
    { type: 'computer', seat, level: null },
    { type: 'set-up', changes },
    { type: 'pack-part', part: partOf({ ...PACK, id: 'ours', edition: `${below(2)}` }, below(2)) },
    { type: 'start', afresh: right },
    ...intents.map((intent) => ({ type: 'play', after, seat, intent }) as const),
    ...[rule, ...plain('undo', 'help', 'skip')].map(
      (intent) => ({ type: 'host', after, intent }) as const,
    ),
    { type: 'pause', after, pause: pick(['hearing', 'miss', null] as const) },
    { type: 'clock', clock: null },
    ...plain('skip', 'next', 'cue').map((request) => ({ ...request, after })),
    ...plain('decline', 'answer', 'lobby'),
  ];
}
