// Searches what a device was sent for secrets, which it works out from the room's stored entries.
import { roundOutcome } from '../../../src/engine/rounds/car/car-round';
import { GAG_PRIZES, REAL_PRIZES } from '../../../src/engine/rounds/wall/prizes';
import { openSquares, outcomeOf } from '../../../src/engine/rounds/wall/state';
import { overlap } from '../../../src/engine/rebus/art/grid';
import { Puzzle } from '../../../src/engine/rebus/puzzle';
import { Entry, NO_ROOM, Room, withEntry } from '../../../src/engine/room/room';
import { Series } from '../../../src/engine/room/series';
import { gameIn } from '../../../src/engine/room/kit';
import { libraryStudio } from '../../rooms/server';

type Secret = [kind: string, text: string];
type Wording = Pick<Puzzle, 'answer' | 'rebus' | 'accepted' | 'hint'> & { id?: string };

interface Moment {
  readonly room: Room;
  /** The squares called on the board that is in play, the wall or the car round's. */
  readonly called: readonly number[];
  /** The answers of the puzzles that have been solved or given up. */
  readonly revealed: readonly string[];
}

const json = (value: unknown) => JSON.stringify(value);
const inner = (text: string) => json(text).slice(1, -1);
const PRIZE_NAMES = json([REAL_PRIZES, GAG_PRIZES]);

/** Gives the kinds of secret that the frames hold before their time. */
export function leaksIn(
  frames: readonly string[],
  entries: readonly Entry[],
  others: Secret[] = [],
) {
  const moments = momentsByMove(entries);
  const puzzles = entries.flatMap(puzzlesIn);
  const always = [...others, ...entries.flatMap(lastingSecrets)];
  const found = new Set<string>();
  let moment = moments.get(0)!;
  for (const frame of frames) {
    const [event, update] = JSON.parse(frame.replace(/^\d+/, '').replace(/^(?!\[).*/s, '[]'));
    if (event === 'update') moment = moments.get(update.move)!;
    const { room, called, revealed } = moment;
    const secrets = [
      ...always,
      ...puzzles.filter(({ answer }) => !revealed.includes(answer)).flatMap(wordingSecrets),
      ...(room.series
        ? [...wallSecrets(room.series, called), ...bonusSecrets(room.series, called)]
        : []),
    ];
    for (const [kind, text] of secrets) if (frame.includes(text)) found.add(kind);
    if (event === 'update' && showsClosedSquare(update, moment)) found.add('square');
  }
  return [...found].sort();
}

function momentsByMove(entries: readonly Entry[]) {
  const moments = new Map<number, Moment>();
  let [room, called, revealed] = [NO_ROOM, [] as readonly number[], [] as string[]];
  for (const entry of entries) {
    ({ room } = withEntry(room, entry));
    if (entry.type === 'dealt') called = entry.deal.headStart ?? [];
    if (entry.type === 'bonus-dealt') called = [];
    if ('action' in entry && entry.action?.type === 'call')
      called = [...called, entry.action.square];
    const { puzzle, game, bonus } = room.series ?? {};
    if (game && outcomeOf(game.state)) revealed = [...revealed, puzzle!.answer];
    if (bonus?.kind === 'double-play') {
      const { puzzles, solved, phase } = bonus.round;
      const shown = phase === 'over' ? puzzles : puzzles.slice(0, solved);
      revealed = [...revealed, ...shown.map(({ answer }) => answer)];
    }
    moments.set(room.move, { room, called, revealed });
  }
  return moments;
}

function puzzlesIn(entry: Entry): readonly Wording[] {
  if (entry.type === 'dealt') return [entry.puzzle];
  if (entry.type === 'pack-part') return entry.part.puzzles;
  return entry.type === 'bonus-dealt' && entry.bonus.kind === 'double-play'
    ? entry.bonus.round.puzzles
    : [];
}

function lastingSecrets(entry: Entry): Secret[] {
  if (entry.type === 'dealt') return [['seed', entry.seed]];
  return 'key' in entry ? [['key', entry.key]] : [];
}

function wordingSecrets({ id, answer, accepted, rebus, hint }: Wording): Secret[] {
  const wordings = [answer, ...accepted].filter((text) => !PRIZE_NAMES.includes(text));
  return [
    ...wordings.map((text): Secret => ['answer', inner(text)]),
    ['notation', inner(rebus)],
    // As a value: a square’s number can be a key.
    ...(id ? [...',]}'].map((end): Secret => ['id', json(id) + end]) : []),
    ...(hint ? [['hint', inner(hint)] as Secret] : []),
  ];
}

function wallSecrets(series: Series, called: readonly number[]): Secret[] {
  const { state, rebus } = gameIn(series, libraryStudio());
  if (outcomeOf(state)) return [];
  const open = openSquares(state);
  const { squares, carried } = state.deal;
  const known = [
    ...carried.flat(),
    ...[...called, ...open].map((square) => squares[square - 1].prize),
  ];
  const unseen = squares.flatMap(({ prize }) =>
    prize && !known.some((one) => one?.id === prize.id) ? prize : [],
  );
  const boxes = open.map((square) => rebus!.pieces[square - 1].box);
  // A letter's tail reaches a quarter of its height beyond its box.
  const hidden = rebus!.layout.clues.filter(({ box: { x, y, width, height } }) => {
    const reach = {
      x: x - height / 4,
      y: y - height / 4,
      width: width + height / 2,
      height: height * 1.5,
    };
    return boxes.every((box) => overlap(box, reach) === 0);
  });
  return [
    ...unseen.flatMap(({ id, name }): Secret[] => [
      ['prize', json(id)],
      ['prize', json(name)],
    ]),
    ...rebus!.pieces
      .filter(({ box }) => !boxes.includes(box))
      .map(({ box }): Secret => ['piece', json(box)]),
    ...hidden.map(({ box }): Secret => ['clue', json(box)]),
  ];
}

function bonusSecrets({ bonus }: Series, called: readonly number[]): Secret[] {
  if (bonus?.kind === 'car') {
    const { deal } = bonus.round;
    const unseen = deal.filter((car) => !called.some((square) => deal[square - 1] === car));
    return roundOutcome(bonus.round) ? [] : unseen.map((car) => ['car', json(car)]);
  }
  if (!bonus || bonus.round.phase === 'over') return [];
  const { puzzles, solved, phase } = bonus.round;
  const covered = puzzles.slice(phase === 'running' ? solved + 1 : solved);
  return covered.map((puzzle) => ['piece', json(libraryStudio().openRebus(puzzle).piece.marks)]);
}

/** A prize that is known from its partner must not be seen where it has not been called. */
function showsClosedSquare(update: object, { room, called }: Moment) {
  const { series } = room;
  if (!series) return false;
  const over = series.bonus?.kind === 'car' && roundOutcome(series.bonus.round);
  const known = [...called, ...(series.bonus ? [] : openSquares(series.game.state))];
  const shown: number[] = [];
  JSON.stringify(update, (key, value) => {
    if (value?.square && (value.content || value.car)) shown.push(value.square);
    if (key === 'squares') {
      value.forEach(
        (one: { content?: object; car?: string }, index: number) =>
          (one.content || one.car) && shown.push(index + 1),
      );
    }
    return value;
  });
  return !over && shown.some((square) => !known.includes(square));
}
