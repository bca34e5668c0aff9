// Requests by chance, for fuzzing: each is well formed, and most are out of place.
import { decide } from '../../src/engine/computer/decide';
import { SKILLS } from '../../src/engine/computer/skills';
import { CLOCKS } from '../../src/engine/game/car-round';
import { sightOf } from '../../src/engine/game/referee';
import { SHOW_RULESETS } from '../../src/engine/game/rulesets';
import { Random } from '../../src/engine/random';
import { isBonusOver } from '../../src/engine/room/bonus';
import { PlayerIntent, RoomRequest } from '../../src/engine/room/protocol';
import { Room } from '../../src/engine/room/room';
import { Studio, gameIn } from '../../src/engine/room/studio';
import { PLAIN_SET_UP } from '../rooms/client';
import { PACK } from './party';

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
  { series, move: after }: Room,
  random: Random,
  studio: Studio,
): RoomRequest {
  if (!series)
    return {
      type: 'start',
      setUp: { ...PLAIN_SET_UP, rules: random.pick(SHOW_RULESETS).id, match: true },
    };
  if (series.bonus && !isBonusOver(series.bonus))
    return { type: 'bonus', after, intent: { type: 'start' } };
  const game = gameIn(series, studio);
  const { phase, turn: seat } = game.state;
  if (phase.tag === 'over') return { type: 'next', after };
  const answer = { type: 'guess', text: series.puzzle.answer } as const;
  const intent = random.below(3) ? decide(sightOf(game), SKILLS.expert, `${after}`) : answer;
  return { type: 'play', after, seat, intent: intent as PlayerIntent };
}

export function anyRequest({ pick, below }: Random, move: number): RoomRequest {
  const small = () => (below(8) ? below(5) : pick([31, 2 ** 32, 1e300]));
  const [after, seat, member] = [below(8) ? move : small(), small(), small()];
  const [text, right] = [pick(TEXTS), !below(2)];
  const call = { type: 'call', square: below(32) } as const;
  const guess = { type: 'guess', text } as const;
  const rule = { type: 'rule', right } as const;
  const setUp = {
    ...PLAIN_SET_UP,
    rules: pick(SHOW_RULESETS).id,
    match: below(4) > 0,
    clock: pick(CLOCKS),
    pack: below(5) ? undefined : PACK,
  };
  return pick<RoomRequest>([
    { type: 'name', name: text },
    { type: 'place', member, place: pick([seat, seat, 'new-seat', 'watcher', 'host'] as const) },
    { type: 'remove', member },
    { type: 'add-computer', level: 'expert' },
    { type: 'computer', seat, level: pick(['easy', null] as const) },
    { type: 'start', setUp },
    { type: 'play', after, seat, intent: call },
    {
      type: 'play',
      after,
      seat,
      intent: pick([
        guess,
        { type: 'use', token: text },
        { type: 'transfer', prize: text, from: small(), to: small() },
      ] as const),
    },
    {
      type: 'play',
      after,
      seat,
      intent: { type: pick(['hint', 'pass', 'give-up', 'speed', 'buzz', 'buzz'] as const) },
    },
    {
      type: 'host',
      after,
      intent: pick([rule, { type: 'undo' }, { type: 'help' }, { type: 'skip' }] as const),
    },
    { type: 'pause', after, pause: pick(['hearing', 'miss', null] as const) },
    {
      type: 'bonus',
      after,
      intent: pick([call, guess, rule, { type: 'choose-clock', clock: setUp.clock }] as const),
    },
    { type: 'bonus', after, intent: { type: pick(['start', 'solve', 'give-up'] as const) } },
    { type: pick(['skip', 'next', 'cue'] as const), after },
    { type: below(6) ? 'answer' : 'lobby' },
  ]);
}
