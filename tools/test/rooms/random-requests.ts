// Requests by chance, for fuzzing: each is well formed, and most are out of place.
import { decide } from '../../../src/engine/rounds/wall/computer/decide';
import { SKILLS } from '../../../src/engine/rounds/wall/computer/skills';
import { CLOCKS } from '../../../src/engine/rounds/clock';
import { sightOf } from '../../../src/engine/rounds/wall/referee';
import { SHOW_RULESETS } from '../../../src/engine/rounds/wall/rulesets/rulesets';
import { Random } from '../../../src/engine/random';
import { CrowdIntent, RoomRequest, SetUp } from '../../../src/engine/room/protocol';
import { Room } from '../../../src/engine/room/room';
import { OPENER } from '../../../src/engine/room/seating';
import { partOf } from '../../../src/engine/room/set-up';
import { ANSWERING, COMMANDS, SHOW_MINUTES } from '../../../src/engine/show/crowd/crowd-show';
import { isFinished, resultOf, turnIn } from '../../../src/engine/show/show';
import { packOf } from '../../rooms/folded-crowd';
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
  { series, crowd, setUp, move: after }: Room,
  rules: SetUp['rules'],
  random: Random,
): RoomRequest {
  if (crowd) return { type: 'lobby' };
  if (!series) {
    const ready = setUp?.match && !setUp.pack && setUp.rules === rules && setUp.way === 'turns';
    return ready
      ? { type: 'start' }
      : { type: 'set-up', changes: { way: 'turns', rules, match: true, pack: null } };
  }
  const { show } = series;
  const seat = turnIn(show);
  if (isFinished(show)) return { type: 'play-on', after };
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

/** One that takes a crowd deeper into its show, and the member who is to make it. */
export function onwardInCrowd(room: Room, random: Random): [member: number, RoomRequest] {
  const { crowd, series, setUp, packs, members } = room;
  if (series || (crowd?.phase === 'podium' && !random.below(4))) return [OPENER, { type: 'lobby' }];
  if (!crowd) {
    const part = partOf({ ...packOf(3), id: 'short', edition: '1' }, 0);
    if (!packs.some(({ id }) => id === part.id)) return [OPENER, { type: 'pack-part', part }];
    if (setUp?.way === 'everyone' && setUp.pack === part.id) return [OPENER, { type: 'start' }];
    return [OPENER, { type: 'set-up', changes: { way: 'everyone', pack: part.id } }];
  }
  const { dealt, round, paused } = crowd;
  if (paused || !random.below(30)) {
    return [OPENER, { type: 'command', dealt, command: paused ? 'resume' : 'pause' }];
  }
  const { id } = random.pick(members);
  const text = round?.state.deal.puzzle.answer ?? '';
  const wall = round?.encores[id]?.wall ?? round?.state.attempts[id]?.wall;
  const partner = wall?.pairs.findIndex(
    (pair, index) => pair === wall.pairs[wall.up[0] - 1] && index + 1 !== wall.up[0],
  );
  const square = 1 + (wall?.up.length === 1 ? partner! : random.below(12));
  const intent = random.pick<CrowdIntent>([
    { type: 'call', square },
    { type: 'call', square },
    { type: 'guess', text: random.below(3) ? text : 'Nothing like it' },
    { type: 'choose', choice: random.below(4) },
    { type: 'stake', points: random.pick([0, 500]) },
  ]);
  return [id, { type: 'move', dealt, after: round?.moves[id] ?? 0, intent }];
}

/** What a request has to name, or be stale. */
export interface Position {
  readonly move: number;
  /** When everyone plays: the round, and the asker's moves in it. */
  readonly dealt?: number;
  readonly moves?: number;
  /** In Take turns: the game, and the watcher's guesses in it. */
  readonly game?: string;
  readonly guesses?: number;
}

export function positionIn({ move, crowd, guessing }: Room, member: number): Position {
  return {
    move,
    dealt: crowd?.dealt,
    moves: crowd?.round?.moves[member],
    game: guessing?.game,
    guesses: guessing?.answers[member]?.guesses.length,
  };
}

export function anyRequest(random: Random, position: Position): RoomRequest {
  return random.pick(everyRequest(random, position));
}

/** One of each kind, and of each kind of intent. */
export function everyRequest({ pick, below }: Random, position: Position): RoomRequest[] {
  const small = () => (below(8) ? below(5) : pick([31, 2 ** 32, 1e300]));
  const mostly = (right = 0) => (below(8) ? right : small());
  const [after, seat, member] = [mostly(position.move), small(), small()];
  const [dealt, moves, team] = [mostly(position.dealt), mostly(position.moves), small()];
  const [text, right, clock] = [pick(TEXTS), !below(2), pick(CLOCKS)];
  const call = { type: 'call', square: below(32) } as const;
  const guess = { type: 'guess', text } as const;
  const rule = { type: 'rule', right } as const;
  const plain = <Type extends string>(...types: Type[]) => types.map((type) => ({ type }));
  const changes = {
    rules: pick(SHOW_RULESETS).id,
    match: below(4) > 0,
    games: pick([null, null, 3, 5]),
    clock,
    way: pick(['turns', 'everyone'] as const),
    title: text,
    minutes: pick([...SHOW_MINUTES, null]),
    answering: pick(ANSWERING),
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
  const crowdIntents: CrowdIntent[] = [
    call,
    { ...guess, seen: small() },
    { type: 'choose', choice: small() },
    { type: 'stake', points: small() },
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
    {
      type: 'photo-part',
      part: { pack: 'ours', subject: text, from: small(), jpegs: [''], descriptions: {} },
    },
    { type: 'missing-photos', pack: 'ours' },
    { type: 'start', afresh: right },
    ...intents.map((intent) => ({ type: 'play', after, seat, intent }) as const),
    ...[rule, ...plain('undo', 'help', 'skip')].map(
      (intent) => ({ type: 'host', after, intent }) as const,
    ),
    { type: 'pause', after, pause: pick(['hearing', 'miss', null] as const) },
    { type: 'clock', clock: null },
    ...plain('skip', 'next', 'finish', 'play-on', 'cue').map((request) => ({ ...request, after })),
    ...plain('decline', 'answer', 'lobby', 'report'),
    ...crowdIntents.map((intent) => ({ type: 'move', dealt, after: moves, intent }) as const),
    { type: 'guess', game: position.game ?? text, after: mostly(position.guesses), intent: guess },
    { type: 'command', dealt, command: pick(COMMANDS) },
    { type: 'teams', names: pick([[], ['Red', 'Blue'], ['Red', 'Blue', text]]) },
    { type: 'team-name', team, name: text },
    { type: 'team', member, team },
    { type: 'watch', member, watches: !below(3) },
    { type: 'made-up-names', on: right },
    { type: 'hide-code', hidden: right },
  ];
}
