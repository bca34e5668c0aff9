import { CUES } from '../../shared/sound/cues';
import { Beat } from '../../shared/timeline';
import {
  DOUBLE_WILD_CENTS,
  GameEvent,
  Prize,
  Seat,
  otherSeat,
  sourceSeat,
  withoutCopy,
} from '../../../engine/game/state';
import { Rack } from '../../../engine/game/view';
import { announce, progress, prompt, thinking, verdict } from './host';
import { Scene, SquareScene } from './scene';
import { Script } from './script';

type StageBeat = Beat<Scene>;

// Milliseconds. The turn is also in trilon.component.scss, and the ripple's step in board.component.scss.
const TURN = 700;
const RIPPLE = TURN + 9 * 45;
/** By now a face that is turning away is edge-on. */
const OUT_OF_SIGHT = 450;
/** A transition starts a frame or more after its beat does. */
const FIRST_FRAME = 150;
const SLIDE = 450;
const SOUND_OUT_CLUE = 650;

const WAITING = { phase: 'wait', prompt: '', transfer: null } as const;

export function beatsFor(events: readonly GameEvent[], script: Script): StageBeat[] {
  const firstCall = events.length === 1 && events[0].type === 'called';
  const onlyNews = events.length === 1 && ['guessed-wrong', 'hinted'].includes(events[0].type);
  return [
    ...(firstCall || onlyNews ? [] : [{ show: () => WAITING }]),
    ...events.flatMap((event) => eventBeats(event, script, firstCall)),
    { show: () => atRest(script) },
    ...(script.view.outcome ? soundingOut(script) : []),
  ];
}

/** The stage once everything has come to rest. A reload starts from here. */
export function atRest(script: Script): Partial<Scene> {
  const { view, names, answer, clues, tallies, pieces } = script;
  return {
    phase: view.phase === 'bonus' ? 'call' : view.phase,
    turn: view.turn,
    squares: view.squares.map((square, index) =>
      square.face === 'puzzle' ? { ...square, piece: pieces[index] } : square,
    ),
    ripple: false,
    racks: view.racks,
    tallies,
    prompt: prompt(names, view),
    progress: progress(view),
    turnsTaken: view.turnsTaken,
    unmatched: view.unmatched,
    mayGuess: view.mayGuess,
    mayPass: view.mayPass,
    transfer: view.transfer,
    result: view.outcome && { outcome: view.outcome, answer, clues },
    hints: view.hints,
    ...(view.outcome && { news: verdict(names, view, script.wonMatch) }),
    ...(script.thinking && { ...WAITING, prompt: thinking(names[view.turn]) }),
  };
}

/** Turns every square on to its number, still showing the old puzzle as it goes. */
export function resetBeats(): StageBeat[] {
  const show = (scene: Scene): Partial<Scene> => ({
    ...WAITING,
    squares: scene.squares.map((square) => ({ ...square, face: 'number' })),
    ripple: true,
    news: '',
    progress: '',
    result: null,
    spotlight: null,
    celebrating: false,
  });
  return [{ show, sound: CUES.turn, hold: RIPPLE + FIRST_FRAME }];
}

function eventBeats(event: GameEvent, script: Script, firstCall: boolean): StageBeat[] {
  const { readingTime, pieces } = script;
  const news = announce(event, script.names, script.view);
  const say: StageBeat = { show: () => ({ news }) };
  const open = (numbers?: readonly number[]): StageBeat =>
    turn(numbers, (index) => ({ face: 'puzzle', piece: pieces[index] }));
  const openAll = { ...open(), hold: RIPPLE };
  const close = (numbers: readonly number[]): StageBeat => ({
    ...turn(numbers, () => ({ face: 'number' })),
    hold: OUT_OF_SIGHT,
  });

  switch (event.type) {
    case 'called': {
      const up = turn([event.square], () => ({ face: 'prize', content: event.content }));
      // The next call is taken while this square is still turning.
      return [say, { ...up, hold: firstCall ? 0 : TURN }];
    }
    case 'missed':
      return [
        {
          show: (scene) => ({ news: `${scene.news}. ${news}` }),
          sound: CUES.miss,
          hold: readingTime,
        },
        close(event.squares),
        say,
      ];
    case 'passed':
      return event.squares.length ? [say, close(event.squares)] : [{ ...say, hold: OUT_OF_SIGHT }];
    case 'double-wild':
      return [
        { ...say, sound: CUES.wild },
        {
          ...changeRack(event.seat, (rack) => ({ cash: rack.cash + DOUBLE_WILD_CENTS })),
          hold: SLIDE,
        },
      ];
    case 'matched': {
      const prizes = event.won.flatMap((won) => (won.kind === 'prize' ? [won.prize] : []));
      const special = event.won.find(({ kind }) => kind !== 'prize')?.kind;
      const sound =
        special && special !== 'prize' ? CUES[special] : CUES[event.wild ? 'wild' : 'match'];
      return [
        { ...say, sound, hold: readingTime / 2 },
        { ...open(event.squares), hold: TURN },
        ...(prizes.length ? [addPrizes(event.seat, prizes)] : []),
      ];
    }
    case 'hinted':
      return [say];
    case 'nothing-to-move':
      return [{ ...say, hold: readingTime / 2 }];
    case 'transferred':
      return [
        { ...say, sound: CUES.match },
        { ...removePrize(sourceSeat(event.kind, event.seat), event.prize), hold: SLIDE / 2 },
        { ...addPrizes(otherSeat(sourceSeat(event.kind, event.seat)), [event.prize]), hold: SLIDE },
      ];
    case 'guessed-wrong':
      // Before a draw is declared, the last verdict needs time to be read.
      return [{ ...say, sound: CUES.wrong, hold: script.view.outcome ? readingTime : 0 }];
    case 'board-opened':
      return [{ hold: SLIDE }, say, openAll];
    case 'ended': {
      const won = event.outcome === 'won';
      const cheer: StageBeat = { show: () => ({ celebrating: true }), sound: CUES.fanfare };
      return [say, ...(won ? [cheer] : []), openAll];
    }
  }
}

function soundingOut({ clues }: Script): StageBeat[] {
  return [
    { hold: SOUND_OUT_CLUE },
    ...clues.map((_, spotlight) => ({ show: () => ({ spotlight }), hold: SOUND_OUT_CLUE })),
    { show: () => ({ spotlight: null, celebrating: false }) },
  ];
}

/** Turns the squares with these numbers; given none, turns them all in a ripple. */
function turn(
  numbers: readonly number[] | undefined,
  to: (index: number) => SquareScene,
): StageBeat {
  return {
    sound: CUES.turn,
    show: ({ squares }) => ({
      ripple: !numbers,
      squares: squares.map((square, index) =>
        (numbers?.includes(index + 1) ?? true) ? { ...square, ...to(index) } : square,
      ),
    }),
  };
}

function changeRack(seat: Seat, change: (rack: Rack) => Partial<Rack>): StageBeat {
  return {
    show: ({ racks }) => ({
      racks: racks.map((rack, owner) => (owner === seat ? { ...rack, ...change(rack) } : rack)),
    }),
  };
}

function addPrizes(seat: Seat, added: readonly Prize[]): StageBeat {
  return changeRack(seat, ({ prizes }) => ({ prizes: [...prizes, ...added] }));
}

function removePrize(seat: Seat, prize: Prize): StageBeat {
  return changeRack(seat, ({ prizes }) => ({ prizes: withoutCopy(prizes, prize.id) }));
}
