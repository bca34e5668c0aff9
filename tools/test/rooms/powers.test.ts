// Every request, from every role, in every phase, is held to the rule as the docs word it. The
// rule is written out again here, so that a slip in the engine's table cannot hide itself.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SHOW_RULESETS } from '../../../src/engine/rounds/wall/rulesets/rulesets';
import { range } from '../../../src/engine/numbers';
import { seededRandom } from '../../../src/engine/random';
import { entryForMoves } from '../../../src/engine/room/crowd/crowd-requests';
import { everyoneKnown, withNews, NOTHING_KNOWN } from '../../../src/engine/room/crowd/news';
import { Newsroom } from '../../../src/engine/room/crowd/newsroom';
import { rulesOf } from '../../../src/engine/show/crowd/crowd-show';
import { Way } from '../../../src/engine/room/crowd/crowd-seating';
import { dueChange } from '../../../src/engine/room/due';
import { Attendance, isStaffed, mayStart, peopleView } from '../../../src/engine/room/people';
import { permissionFor } from '../../../src/engine/room/permissions';
import { REQUEST, RoomRequest } from '../../../src/engine/room/protocol';
import {
  Asking,
  answerFor,
  changeFor,
  isQuestion,
  mayMove,
  reportFor,
} from '../../../src/engine/room/requests';
import {
  Change,
  Entry,
  NO_ROOM,
  ROOM_FORMAT,
  Room,
  momentIn,
  withEntry,
} from '../../../src/engine/room/room';
import { updateFor } from '../../../src/engine/room/room-view';
import { Member, OPENER } from '../../../src/engine/room/seating';
import { entryForJoining } from '../../../src/engine/room/seating-requests';
import { entryForGuesses } from '../../../src/engine/room/watchers/guess-requests';
import { RoomKit } from '../../../src/engine/room/kit';
import { answerIn, isFinished, resultOf, roundIn, turnIn } from '../../../src/engine/show/show';
import { libraryKit } from '../../rooms/server';
import { wallIn } from './fixtures';
import {
  anyRequest,
  everyRequest,
  onwardInCrowd,
  onwardRequest,
  positionIn,
} from './random-requests';

/** FUZZ_ROUNDS=100 searches for longer. */
const ROUNDS = Number(process.env['FUZZ_ROUNDS'] ?? 3);
const STEPS = { turns: 1500, everyone: 600 };
const VERDICTS = ['right', 'close', 'wrong'] as const;
const WAYS = ['turns', 'everyone'] as const;

const ROLES = ['opener', 'host', 'stand-in', 'in control', 'player', 'watcher'];
const PHASES = [
  'lobby',
  'turns',
  'speed running',
  'speed stopped',
  'finale',
  'after the finale',
  'car',
  'double-play',
  'podium',
];

const CROWDS_ROLES = ['opener', 'host', 'player', 'watcher'];
const CROWDS_PHASES = [
  ...['title', 'card', 'reveal', 'race', 'stakes', 'final', 'paused'],
  ...['finale', 'standings', 'podium'],
].map((phase) => `a crowd’s ${phase}`);

interface Scene {
  readonly room: Room;
  readonly attendance: Attendance;
}

/** As the server decides it. Undefined for a request that only looks or waits. */
function outcomeOf(room: Room, asking: Asking, request: RoomRequest, kit: RoomKit) {
  if (request.type === 'cue' || isQuestion(request)) return;
  if (request.type === 'guess') {
    const asked = { seat: asking.member.id, request, verdict: kit.random.pick(VERDICTS) };
    return mayMove(room, asking, 'guess') ? entryForGuesses(room, [asked]).change : undefined;
  }
  if (request.type !== 'move') return changeFor(room, asking, request, kit);
  if (!mayMove(room, asking)) return;
  const isRight = 'text' in request.intent && request.intent.text === answerOnStage(room);
  const verdict = isRight ? 'right' : 'wrong';
  return entryForMoves(room, [{ seat: asking.member.id, request, verdict }]).change;
}

function answerOnStage({ crowd }: Room) {
  return crowd?.round?.state.deal.puzzle.answer;
}

/** A room that plays matches, or a crowd's shows, while people come, go and ask for anything. */
function* wander(seed: number, way: Way, kit: RoomKit, entries: Entry[] = []): Generator<Scene> {
  const [{ random }, rules] = [kit, SHOW_RULESETS[seed % SHOW_RULESETS.length].id];
  let [room, at] = [NO_ROOM, 0];
  const make = (change?: Change | { refused: string }) => {
    if (!change || 'refused' in change) return;
    entries.push({ ...change, at: (at += random.below(900)) });
    ({ room } = withEntry(room, entries.at(-1)!));
  };
  make({ type: 'opened', format: ROOM_FORMAT, key: 'tv' });
  let absent: number[] = [];
  for (let step = 0; step < STEPS[way]; step++) {
    if (room.members.length < 6 || (!room.series && !mayStart(room))) {
      if (room.locked) make({ type: 'locked', locked: false });
      make(entryForJoining(room, `key${step}`, `Guest ${step}`));
    }
    const leaver = room.departed.at(0);
    if (leaver && !random.below(20)) make(entryForJoining(room, leaver.key, `Back ${step}`));
    if (!random.below(15)) {
      const host = room.members.find(({ place }) => place === 'host');
      const { id } = host ?? room.members.at(-1)!;
      make({ type: 'placed', member: id, place: host ? 'watcher' : 'host' });
    }
    const ids = room.members.map(({ id }) => id);
    if (!random.below(4)) {
      const staffAway = !random.below(3);
      absent = room.members.flatMap((one) =>
        (isStaff(one) ? staffAway : !random.below(4)) ? one.id : [],
      );
    }
    const present = ids.filter((id) => !absent.includes(id));
    const attendance = { present, unstaffed: !isStaffed(room, present) && !!random.below(4) };
    yield { room, attendance };

    if (isInBonus(room) && random.below(3)) continue;
    if (way === 'everyone' && random.below(4)) {
      const [id, request] = onwardInCrowd(room, random);
      const member = room.members.find((one) => one.id === id)!;
      make(outcomeOf(room, { member, attendance, madeAt: at }, request, kit));
      const isBrief = room.crowd?.phase !== 'play';
      if (request.type === 'move' && (!isBrief || !random.below(3))) {
        make(dueChange(room, attendance, true, kit)?.change);
      }
      const guests = room.members.filter((one) => !isStaff(one));
      if (guests.length && !guests.some(({ watches }) => watches)) {
        make({ type: 'watching', member: guests[0].id, watches: true });
      }
      continue;
    }
    const onward = way === 'turns' && random.below(2) ? onwardRequest(room, rules, random) : null;
    const inControl = room.members.find(({ place }) => place === turnOf(room));
    const playing = onward && 'intent' in onward && onward.intent.type !== 'speed';
    const member = onward ? (playing && inControl) || room.members[0] : random.pick(room.members);
    const lingers = (onward?.type === 'next' || onward?.type === 'play-on') && random.below(3);
    const request = onward ?? anyRequest(random, positionIn(room, member.id));
    if (!lingers) make(outcomeOf(room, { member, attendance, madeAt: at }, request, kit));
    if (random.below(2)) make(dueChange(room, attendance, true, kit)?.change);
  }
}

function isStaff({ id, place }: Member) {
  return id === OPENER || place === 'host';
}

function turnOf({ series }: Room) {
  return series ? turnIn(series.show) : undefined;
}

function isInBonus({ series }: Room) {
  return !!series?.show.bonus && !resultOf(series.show.bonus);
}

function roleOf(member: Member, { room, attendance }: Scene) {
  if (member.place === 'host') return 'host';
  if (member.id === OPENER) return 'opener';
  if (room.crowd) return member.watches ? 'watcher' : 'player';
  if (member.id === peopleView(room, attendance).standIn) return 'stand-in';
  if (member.place === 'watcher') return 'watcher';
  return member.place === turnOf(room) ? 'in control' : 'player';
}

function phaseOf(room: Room) {
  if (room.crowd) return `a crowd’s ${crowdsPhase(room.crowd)}`;
  if (!room.series) return 'lobby';
  const { show, waited } = room.series;
  if (isFinished(show)) return 'podium';
  if (isInBonus(room)) return roundIn(show).rules.kind;
  const { phase } = wallIn(show).state;
  if (phase.tag === 'over') return waited ? 'after the finale' : 'finale';
  return phase.tag === 'speed' ? `speed ${phase.wall}` : 'turns';
}

function crowdsPhase({ phase, paused, round }: NonNullable<Room['crowd']>) {
  if (paused) return 'paused';
  if (phase !== 'play') return phase;
  return rulesOf(round!).view(round!.state).takesStakes ? 'stakes' : round!.kind;
}

/** Why a guest must not have been allowed this change, if they must not. */
function breach(
  request: RoomRequest,
  change: Change,
  guest: Member,
  { room, attendance }: Scene,
): string | false {
  const { series, crowd, members } = room;
  const { present, unstaffed } = attendance;
  const turn = turnOf(room);
  const seated = members.filter(({ place }) => typeof place === 'number');
  const hosted = members.some(({ place }) => place === 'host') && !unstaffed;
  const mayAsk = !hosted && seated.includes(guest);
  const agreed = (power: string) => {
    const endsPuzzle = power === 'give-up' || power === 'speed-round';
    if (endsPuzzle && members.some(({ place }) => place === 'host')) return false;
    const open = series?.proposals.open;
    const yes = [guest.id, ...(open?.power === power ? open.agreed : [])];
    return mayAsk && seated.every(({ id }) => !present.includes(id) || yes.includes(id));
  };
  const seatIsEmpty = !members.some(({ id, place }) => place === turn && present.includes(id));
  const skips = (power: string, unattended: boolean) =>
    (unattended && agreed(power)) ||
    (unstaffed && mayAsk && (unattended || !!series?.waited) && isFirstSeated(guest));
  const isFirstSeated = ({ place }: Member) =>
    !seated.some((one) => present.includes(one.id) && one.place < place);
  const unless = (allowed: unknown, why: string) => !allowed && why;

  switch (change.type) {
    case 'placed':
    case 'renamed':
      if ('place' in change && change.place === 'host') return 'became the host';
      if (change.type === 'renamed' && guest.ownName) return 'shed a made-up name';
      if (
        isWatching(withEntry(room, { ...change, at: 0 }).room, guest) !== isWatching(room, guest)
      ) {
        return 'chose whether to watch';
      }
      return unless(
        change.member === guest.id && !series && !crowd && !guest.settled,
        'changed a place',
      );
    case 'moves':
      if (guest.watches || crowd?.paused || crowd?.phase !== 'play') return 'moved out of time';
      return unless(
        change.moves.every(([seat]) => seat === guest.id),
        'moved for another',
      );
    case 'guessed':
      if (!series || resultOf(series.show.game)) return 'guessed out of time';
      if (guest.place !== 'watcher' || series.hosts.includes(guest.id))
        return 'guessed as an insider';
      return unless(
        change.guesses.every(([member]) => member === guest.id),
        'guessed for another',
      );
    case 'removed':
      return unless(change.member === guest.id && !change.barred, 'removed someone');
    case 'computer':
      if (!change.level) return unless(series && change.seat === guest.place, 'took a seat');
      return unless(change.seat === turn && seatIsEmpty && agreed('hand-over'), 'gave a seat away');
    case 'agreed':
    case 'declined':
      return unless(mayAsk, 'voted');
    case 'buzzing':
      return unless(change.seat === guest.place, 'buzzed for another');
    case 'dealt':
    case 'bonus-dealt':
    case 'finished':
      if (request.type !== 'next' || !series || !resultOf(series.show.game))
        return 'began or ended a game';
      if (isInBonus(room)) {
        const unattended = seatIsEmpty || !!room.seats[turn!];
        return unless(skips('end-bonus', unattended), 'ended a bonus round');
      }
      return unless(mayAsk && series.waited, 'cut the finale short');
    case 'acted': {
      const action = change.action!;
      if (['elapse', 'pause', 'tick'].includes(action.type)) return 'kept the time';
      if (series?.show.bonus) {
        return unless(turn === guest.place && request.type === 'play', 'played a bonus round');
      }
      if (action.type === 'give-up') return unless(agreed('give-up'), 'gave up for all');
      if (action.type === 'speed') {
        const isTieBreak = phaseOf(room) === 'speed ready';
        return unless(isTieBreak ? mayAsk : agreed('speed-round'), 'called a speed round');
      }
      if (action.type === 'skip') return unless(skips('skip-turn', seatIsEmpty), 'skipped a turn');
      if (action.type === 'undo' || action.type === 'help') return 'did a host’s part';
      return unless(action.seat === guest.place && action.seat === turn, 'played for another');
    }
    default:
      return `made “${change.type}”`;
  }
}

function isWatching({ members }: Room, { id }: Member) {
  return !!members.find((one) => one.id === id)?.watches;
}

/** The answers that are still to be found. */
function secretsIn({ series }: Room) {
  const puzzle = series && !resultOf(roundIn(series.show)) && answerIn(series.show);
  return puzzle ? [`"answer":${JSON.stringify(puzzle.answer)}`] : [];
}

test('no guest learns an answer early, or ends or skips anything for the others, but as the rule allows', () => {
  const met = new Set<string>();
  const allowed = new Set<string>();
  const kinds = new Set<string>();
  const unmet = () =>
    [
      ...ROLES.flatMap((role) => PHASES.map((phase) => `${role}, ${phase}`)),
      ...CROWDS_ROLES.flatMap((role) => CROWDS_PHASES.map((phase) => `${role}, ${phase}`)),
    ].filter((where) => !met.has(where) && where !== 'in control, lobby');
  const isDone = (seed: number) => seed >= ROUNDS && (!unmet().length || seed >= 5 * ROUNDS);
  for (let seed = 0; !isDone(seed); seed++) {
    const random = seededRandom('powers', seed);
    const kit = { ...libraryKit(), random, freshId: () => `id${random.below(1e6)}` };
    for (const scene of WAYS.flatMap((way) => [...wander(seed, way, kit)])) {
      const { room, attendance } = scene;
      const told = JSON.stringify(updateFor(scene, null, { events: [] }, null, kit));
      for (const secret of secretsIn(room)) assert.ok(!told.includes(secret), secret);
      const [listed, moment] = [peopleView(room, attendance), momentIn(room)];
      const newsroom = new Newsroom(kit);
      newsroom.edition(room, attendance, null);

      for (const member of room.members.filter(({ id }) => attendance.present.includes(id))) {
        const where = `${roleOf(member, scene)}, ${phaseOf(room)}`;
        const asking = { member, attendance, madeAt: 0 };
        met.add(where);
        if (member.place !== 'host') assert.equal(answerFor(room, asking), undefined, where);
        if (!isStaff(member) || (room.crowd && room.crowd.phase !== 'podium')) {
          assert.ok('refused' in reportFor(room, asking), where);
        }
        const known = withNews(NOTHING_KNOWN, newsroom.whole(member.id));
        const [me, people] = [known.me!, everyoneKnown(listed, known)];

        for (const request of everyRequest(random, positionIn(room, member.id))) {
          kinds.add(request.type);
          const change = outcomeOf(room, asking, request, kit);
          if (!change || 'refused' in change) continue;
          const what = `seed ${seed}, ${where}: ${JSON.stringify(request)}`;
          assert.ok(permissionFor(request, { me, people, moment }), `No button offers ${what}`);
          if (isStaff(member)) {
            const overOpener = 'member' in change && change.member === OPENER;
            assert.notEqual(change.type, 'guessed', what);
            assert.ok(!overOpener || member.id === OPENER, what);
            continue;
          }
          assert.equal(breach(request, change, member, scene), false, what);
          allowed.add(nameOf(request, change));
        }
      }
    }
  }

  const types = REQUEST.options.map(({ entries }) => entries.type.literal);
  assert.deepEqual([...kinds].sort(), types.sort());
  assert.deepEqual(unmet(), []);
  // A table that allowed guests nothing would pass all of the above.
  for (const name of [
    'give-up',
    'speed',
    'skip',
    'next',
    'computer',
    'agreed',
    'call',
    'stake',
    'guessed',
  ]) {
    assert.ok(allowed.has(name), `No guest was ever allowed “${name}”.`);
  }
});

function nameOf(request: RoomRequest, change: Change) {
  if (change.type === 'agreed' || change.type === 'guessed') return change.type;
  return 'intent' in request ? request.intent.type : request.type;
}

for (const [seed, way] of range(ROUNDS).flatMap((one) => WAYS.map((way) => [one, way] as const))) {
  test(`fuzz ${seed}, ${way}: whatever a room accepts can be shown, and reads back as the same room`, () => {
    const random = seededRandom('room', seed);
    const kit = { ...libraryKit(), random, freshId: () => `id${random.below(1e6)}` };
    const entries: Entry[] = [];
    let last = NO_ROOM;
    for (const scene of wander(seed, way, kit, entries)) {
      const {
        members,
        seats,
        way: shown,
      } = updateFor(scene, null, { events: [] }, null, kit).people!;
      assert.ok(seats.every(({ name }) => name));
      const seated = shown === 'turns' ? members : [];
      assert.ok(seated.every(({ place }) => typeof place !== 'number' || place < seats.length));
      last = scene.room;
    }
    const read: Entry[] = JSON.parse(JSON.stringify(entries.slice(0, last.length)));
    assert.equal(
      JSON.stringify(read.reduce((held, entry) => withEntry(held, entry).room, NO_ROOM)),
      JSON.stringify(last),
    );
  });
}
