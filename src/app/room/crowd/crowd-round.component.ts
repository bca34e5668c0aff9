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
import { CrowdView, WallView } from '../../../engine/show/crowd/crowd-view';
import { formatPoints, ordinal } from '../../../words/ceremony';
import { ROUND_NAMES, solversWords } from '../../../words/crowd';
import { squareWords } from '../../../words/pieces';
import { SoundingOutComponent } from '../../concentration/finale/sounding-out.component';
import { CrowdWallComponent } from './crowd-wall.component';
import { LampsComponent } from './lamps.component';
import { LiveCrowd } from './live-crowd';
import { PlayersDeskComponent } from './players-desk.component';
import { RaceWallsComponent } from './race-walls.component';
import { LAST_SECONDS, soundRound } from './round-sound';

/** Milliseconds for the wall to open before the finale, and to enjoy a verdict before the encore. */
const WALL_OPENS = 1100;
const VERDICT_SHOWN = 1800;
const CLOSED: WallView = { up: [], open: [] };

/** One round and its finale: a wall, or everyone's, with the round's figures and the desk beside it. */
@Component({
  selector: 'app-crowd-round',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    CrowdWallComponent,
    LampsComponent,
    PlayersDeskComponent,
    RaceWallsComponent,
    SoundingOutComponent,
  ],
  templateUrl: './crowd-round.component.html',
  styleUrl: './crowd-round.component.scss',
  host: {
    '[class.screen]': 'crowd.isScreen()',
    '[class.everyones]': 'showsEveryone()',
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
  protected readonly encoreShape = SMALL_WALL;
  protected readonly formatPoints = formatPoints;
  protected readonly ordinal = ordinal;

  protected readonly name = computed(() => ROUND_NAMES[this.view().kind ?? 'reveal']);
  protected readonly isOver = computed(() => this.view().phase === 'finale');
  protected readonly isRace = computed(() => this.view().kind === 'race' && !this.isOver());
  protected readonly showsEveryone = computed(() => this.isRace() && this.crowd.isScreen());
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
    return this.isRace() ? (this.crowd.own()?.wall ?? CLOSED) : { up: [], open: this.view().open };
  });

  protected readonly openInstead = computed(() => {
    const { paused, open } = this.view();
    // A pause is no time to go on solving.
    if (paused && !this.isOver()) return [];
    // Whoever has answered goes on matching through a Race's last look.
    return this.isRace() && open.length && !this.crowd.own()?.finished ? open : null;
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
