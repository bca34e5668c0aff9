import {
  ChangeDetectionStrategy,
  Component,
  Signal,
  computed,
  inject,
  input,
  viewChild,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { Observable, map, of, switchMap, timer } from 'rxjs';
import { SMALL_WALL } from '../../../engine/rounds/race/own-wall';
import { isRace } from '../../../engine/show/crowd/crowd-show';
import { CrowdView } from '../../../engine/show/crowd/crowd-view';
import { CLOSED_WALL, WallView } from '../../../engine/show/crowd/wall-view';
import { formatPoints, ordinal } from '../../../words/ceremony';
import { ROUND_NAMES, solversWords } from '../../../words/crowd';
import { tryWords } from '../../../words/crowd-pairs';
import { squareWords } from '../../../words/pieces';
import { SoundingOutComponent } from '../../concentration/finale/sounding-out.component';
import { ReaderComponent } from '../../concentration/pairs/reader.component';
import { CrowdWallComponent } from './crowd-wall.component';
import { LampsComponent } from './lamps.component';
import { LiveCrowd } from './live-crowd';
import { PlayersDeskComponent } from './players-desk.component';
import { RaceWallsComponent } from './race-walls.component';
import { LAST_SECONDS, soundRound } from './round-sound';

/** Milliseconds for the wall to open before the finale, and to enjoy a verdict before the encore. */
const WALL_OPENS = 1100;
const VERDICT_SHOWN = 1800;

/** One round and its finale: a wall, or everyone's, with the round's figures and the desk beside it. */
@Component({
  selector: 'app-crowd-round',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    CrowdWallComponent,
    LampsComponent,
    PlayersDeskComponent,
    RaceWallsComponent,
    ReaderComponent,
    SoundingOutComponent,
  ],
  templateUrl: './crowd-round.component.html',
  styleUrl: './crowd-round.component.scss',
  host: {
    '[class.screen]': 'crowd.isScreen()',
    '[class.everyones]': 'showsEveryone()',
    '[class.reading]': 'hasCards()',
    '[class.over]': 'isOver()',
    '[class.staking]': 'view().takesStakes',
    '[class.choosing]': 'view().answering === "choosing"',
  },
})
export class CrowdRoundComponent {
  readonly view = input.required<CrowdView>();
  readonly cameLate = input.required<boolean>();

  protected readonly crowd = inject(LiveCrowd);
  protected readonly sounding = viewChild(SoundingOutComponent);
  protected readonly tryWords = tryWords;
  protected readonly ownWall = viewChild(CrowdWallComponent);
  protected readonly formatPoints = formatPoints;
  protected readonly ordinal = ordinal;

  protected readonly name = computed(() => ROUND_NAMES[this.view().kind ?? 'reveal']);
  protected readonly isOver = computed(() => this.view().phase === 'finale');
  protected readonly isRace = computed(() => isRace(this.view().kind) && !this.isOver());
  protected readonly showsEveryone = computed(() => this.isRace() && this.crowd.isScreen());
  private readonly isPairs = computed(() => this.view().kind === 'pairs' && !this.isOver());
  protected readonly hasCards = computed(() => this.isPairs() && !!this.crowd.own()?.plays);
  /** The squares of a wall of pairs that have no card. */
  protected readonly spare = computed(() => (this.isPairs() ? this.view().open : []));
  protected readonly encoreShape = computed(() =>
    this.isPairs() ? this.view().shape : SMALL_WALL,
  );
  protected readonly tried = computed(() => this.ownWall()?.tried() ?? CLOSED_WALL);
  protected readonly matched = computed(() => {
    const { up, won } = this.tried();
    return up.flatMap(({ square, card }) =>
      won && card ? { square, content: { kind: card.side, card } } : [],
    );
  });
  protected readonly isUrgent = computed(
    () => (this.view().secondsLeft ?? Infinity) <= LAST_SECONDS,
  );
  protected readonly tally = computed(() => solversWords(this.view()));

  protected readonly soundsOut = this.after(this.isOver, WALL_OPENS);
  protected readonly encoreIsUp = this.after(
    computed(() => !!this.crowd.own()?.encore),
    VERDICT_SHOWN,
  );

  protected readonly wall = computed((): WallView => {
    if (this.isOver()) return { up: [], open: Object.keys(this.crowd.pieces()).map(Number) };
    return this.isRace()
      ? (this.crowd.own()?.wall ?? CLOSED_WALL)
      : { up: [], open: this.view().open };
  });

  protected readonly openInstead = computed(() => {
    const { paused, open } = this.view();
    // A pause is no time to go on solving.
    if (paused && !this.isOver()) return [];
    // Whoever has answered goes on matching through a Race's last look.
    const isLastLook = this.isRace() && !this.isPairs() && open.length > 0;
    return isLastLook && !this.crowd.own()?.finished ? open : null;
  });

  /** What the latest square shows, for a screen reader. */
  protected readonly glimpse = computed(() => {
    const isLooking = !this.isOver() && !this.isRace() && !this.crowd.own()?.finished;
    const piece = isLooking && this.crowd.pieces()[this.view().open.at(-1) ?? 0];
    return piece ? squareWords(piece.sights) : '';
  });

  constructor() {
    soundRound(this.crowd);
  }

  protected call(square: number): void {
    void this.crowd.send({ type: 'call', square });
  }

  /** True once `state` has been for so long. */
  private after(state: Signal<boolean>, milliseconds: number): Signal<boolean> {
    const wait = (holds: boolean): Observable<boolean> =>
      holds ? timer(milliseconds).pipe(map(() => true)) : of(false);
    return toSignal(toObservable(state).pipe(switchMap(wait)), { initialValue: false });
  }
}
