import { Observable } from 'rxjs';
import { withoutToken } from '../../../engine/game/matching';
import { rulesetOf, specialOf } from '../../../engine/game/rulesets';
import { isToken } from '../../../engine/game/special-squares';
import { Content, GameEvent, Prize, Seat, Sighting, withoutCopy } from '../../../engine/game/state';
import { Rack } from '../../../engine/game/view';
import { TableView } from '../../live-game/live-game';
import { CUES } from '../../shared/sound/cues';
import { Beat } from '../../shared/timeline';
import { NOTHING_TO_MOVE, announce, leadIn, sighted, verdict } from './announcer';
import { FINALE_OVER, Scene, SquareScene, WAITING, atRest, prizeFace } from './scene';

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
const QUICK_JOKE = 1200;
const ANSWER = 1300;
const PARADE = 3600;
// In reading times.
const HEAD_START = 3;
const TIP = 3;

const TAKE_NO_TIME: readonly GameEvent['type'][] = [
  'guessed-wrong',
  'guessed-close',
  'hinted',
  'ticked',
];

/** What the beats of one update are made from. */
export interface Script {
  /** The game once all the events have happened. It is asked late, as the rebus may arrive meanwhile. */
  view(): TableView;
  readonly readingTime: number;
  /** If there is one, a miss stays up until it emits. */
  readonly hostGoesOn?: Observable<unknown>;
  jokeAbout(prize: Prize): string | undefined;
  /** Only the first time that it is asked about a square. */
  explain(content: Content): string | undefined;
}

export function beatsFor(events: readonly GameEvent[], script: Script): StageBeat[] {
  const { view } = script;
  const only = events.length === 1 ? events[0].type : null;
  const called = events.find((event) => event.type === 'called');
  const tip = called ? tipBeats(called.content, script) : [];
  const firstCall = only === 'called' && !tip.length;
  const takesInput = firstCall || (only && TAKE_NO_TIME.includes(only));
  return [
    ...(takesInput ? [] : [{ show: () => WAITING }]),
    ...events.flatMap((event) => [
      ...eventBeats(event, script, firstCall),
      ...(event === called ? tip : []),
    ]),
    ...(view().outcome ? finale(view()) : []),
  ];
}

function tipBeats(content: Content, { view, explain, readingTime }: Script): StageBeat[] {
  const text = explain(content);
  if (!text) return [];
  const { name, drawing } = prizeFace(view(), content);
  return [
    { show: () => ({ tip: { name, drawing, text } }), speak: text, hold: TIP * readingTime },
    { show: () => ({ tip: null }) },
  ];
}

/** Turns every square on to its number, still showing the old puzzle as it goes. */
export function resetBeats(): StageBeat[] {
  const show = (scene: Scene): Partial<Scene> => ({
    ...WAITING,
    squares: scene.squares.map((square) => ({ ...square, face: 'number' })),
    ripple: true,
    news: '',
    progress: '',
    aside: '',
    outcome: null,
    solution: null,
    ...FINALE_OVER,
  });
  return [{ show, sound: CUES.turn, hold: RIPPLE + FIRST_FRAME }];
}

function eventBeats(
  event: GameEvent,
  { view, readingTime, hostGoesOn, jokeAbout }: Script,
  firstCall: boolean,
): StageBeat[] {
  const news = announce(event, view());
  const say: StageBeat = { show: () => ({ news }), speak: news };
  const open = (numbers?: readonly number[]): StageBeat =>
    turn(numbers, (index) => ({ face: 'puzzle', piece: view().squares[index].piece }));
  const openAll = { ...open(), hold: RIPPLE };
  const close = (numbers: readonly number[]): StageBeat => ({
    ...turn(numbers, () => ({ face: 'number' })),
    hold: OUT_OF_SIGHT,
  });
  const turnUp = (shown: readonly Sighting[]): StageBeat[] => [
    { show: () => ({ aside: shown.map((one) => sighted(one, view())).join('. ') }) },
    ...shown.map(({ square, content }, index) => ({
      ...turn([square], () => ({ face: 'prize', prize: prizeFace(view(), content) })),
      ...(index > 0 && { sound: undefined }),
    })),
    { hold: TURN },
  ];

  switch (event.type) {
    case 'head-start':
      return [
        { hold: readingTime },
        say,
        ...turnUp(event.shown),
        { hold: HEAD_START * readingTime },
        close(event.shown.map(({ square }) => square)),
        { show: () => ({ news: 'Now find their partners!', aside: '' }) },
      ];
    case 'partner':
      return [say, ...turnUp(event.shown)];
    case 'helped':
      return [
        say,
        ...turnUp(event.shown),
        { ...open(event.shown.map(({ square }) => square)), hold: TURN },
      ];
    case 'free-look':
      return [
        { ...say, sound: CUES.token, hold: readingTime / 2 },
        { ...open([event.square]), hold: TURN },
      ];
    case 'ticked':
      return [{ show: () => ({ aside: news }) }, open([event.square])];
    case 'turned-back':
      return [close(event.squares)];
    case 'third-call':
    case 'token-used':
      return [
        { ...say, sound: CUES.token },
        {
          ...changeRack(event.seat, ({ tokens = [] }) => ({
            tokens: withoutToken(tokens, event.token),
          })),
          hold: SLIDE,
        },
      ];
    case 'wild-run':
      return [{ ...say, sound: CUES.wild, hold: SLIDE }];
    case 'speed-round':
      return [{ ...say, sound: CUES.wild }];
    case 'buzzed':
      return [{ ...say, sound: CUES.buzz }];
    case 'shut-out':
      return [{ ...say, hold: readingTime }];
    case 'undone':
      return [{ ...say, sound: CUES.turn }, { show: () => FINALE_OVER }];
    case 'called': {
      const prize = prizeFace(view(), event.content);
      const up = turn([event.square], () => ({ face: 'prize', prize }));
      // The next call is taken while this square is still turning.
      return [
        { ...say, speak: prize.name },
        { ...up, hold: firstCall ? 0 : TURN },
      ];
    }
    case 'missed':
      return [
        {
          show: (scene) => ({ news: `${scene.news}. ${news}`, held: !!hostGoesOn }),
          sound: CUES.miss,
          hold: readingTime,
          until: hostGoesOn,
        },
        { show: () => ({ held: false }) },
        close(event.squares),
        { show: say.show },
      ];
    case 'passed':
      return event.squares.length ? [say, close(event.squares)] : [{ ...say, hold: OUT_OF_SIGHT }];
    case 'double-wild':
      return [
        { ...say, sound: CUES.wild },
        {
          ...changeRack(event.seat, (rack) => ({ cash: rack.cash + event.cents })),
          hold: SLIDE,
        },
      ];
    case 'matched': {
      const prizes = event.won.flatMap(({ prize }) => prize ?? []);
      const specials = event.won.flatMap((content) => specialOf(rulesetOf(view()), content) ?? []);
      const moves = specials.find((special) => special.moves)?.moves;
      const sound =
        CUES[moves ?? (specials.some(isToken) ? 'token' : event.wild ? 'wild' : 'match')];
      const joke = prizes.map(jokeAbout).find(Boolean);
      return [
        { ...say, speak: `${news} ${joke ?? ''}`, sound, hold: readingTime / 2 },
        { ...open(event.squares), hold: TURN },
        ...(prizes.length ? [addPrizes(event.seat, prizes)] : []),
        ...(joke ? [{ show: () => ({ news: joke }) }] : []),
      ];
    }
    case 'guessed-close':
    case 'hinted':
      return [say];
    case 'nothing-to-move': {
      const prompt = NOTHING_TO_MOVE[event.kind];
      const hold = Math.min(readingTime, QUICK_JOKE);
      return [say, { show: () => ({ prompt }), hold }];
    }
    case 'transferred':
      return [
        { ...say, sound: CUES.match },
        { ...removePrize(event.from, event.prize), hold: SLIDE / 2 },
        { ...addPrizes(event.to, [event.prize]), hold: SLIDE },
      ];
    case 'guessed-wrong':
      // Before a draw is declared, the last verdict needs time to be read.
      return [{ ...say, sound: CUES.wrong, hold: view().outcome ? readingTime : 0 }];
    case 'board-opened':
      return [{ hold: SLIDE }, say, openAll];
    case 'ended': {
      const music: StageBeat =
        event.outcome === 'won' ? { sting: 'win', sound: CUES.fanfare } : { sting: 'no-win' };
      return [say, { ...music, show: () => ({ finale: 'wall' }) }, openAll];
    }
  }
}

/** Each clue is sounded out, the sounds become the answer, and a winner's prizes parade. */
function finale(view: TableView): StageBeat[] {
  const { solution, outcome } = view;
  if (!solution) return [{ show: () => FINALE_OVER }];
  const parade: StageBeat = {
    show: () => ({ finale: 'parade', celebrating: true }),
    speak: verdict(view),
    hold: PARADE,
  };
  return [
    {
      show: () => ({ ...atRest(view), prompt: leadIn(view), finale: 'sounds' }),
      hold: SOUND_OUT_CLUE,
    },
    ...solution.clues.map(({ text }, spotlight) => ({
      show: () => ({ spotlight }),
      speak: text.toLowerCase(),
      hold: SOUND_OUT_CLUE,
    })),
    { show: () => ({ spotlight: null, finale: 'answer' }), speak: solution.answer, hold: ANSWER },
    ...(outcome === 'won' ? [parade] : []),
    { show: () => FINALE_OVER },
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
