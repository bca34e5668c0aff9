import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { Way, isUnseated } from '../../../engine/room/crowd/crowd-seating';
import { PackOffer } from '../../../engine/packs/play/pack-offer';
import { ROOM_LIMITS, SetUp } from '../../../engine/room/protocol';
import { rulesetOf } from '../../../engine/rounds/wall/rulesets/rulesets';
import { SHOW_MINUTES, USUAL_MINUTES } from '../../../engine/show/crowd/crowd-show';
import { MOST_PUZZLES } from '../../../engine/show/crowd/running-order';
import { counted } from '../../../words/wording';
import { LengthPickerComponent } from '../../concentration/start/length-picker.component';
import { RulesetPickerComponent } from '../../concentration/start/ruleset-picker.component';
import { matchTerms } from '../../concentration/start/ruleset-words';
import { ChoiceComponent, ChoiceList } from '../../shared/ui/choice.component';
import { ConfirmComponent } from '../../shared/ui/confirm.component';
import { PopupService } from '../../shared/ui/popups';
import { RoomService } from '../connection/room.service';
import { RoomReportComponent } from '../crowd/room-report.component';
import { PhotoUpload } from './photo-upload';
import { PhotoUploadComponent } from './photo-upload.component';
import { ShowChoice } from './show-choice';

const WAYS: ChoiceList<Way> = [
  ['turns', 'Take turns'],
  ['everyone', 'Everyone plays'],
];
const WALLS: ChoiceList<boolean> = [
  [false, 'Prizes'],
  [true, 'Words and meanings'],
];
const ANSWERINGS: ChoiceList<SetUp['answering']> = [
  ['typing', 'Typing'],
  ['choosing', 'Choosing among four'],
];

/** The way to play, its terms, the puzzles and Start, for the opener and the host. */
@Component({
  selector: 'app-set-up',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    ChoiceComponent,
    ConfirmComponent,
    LengthPickerComponent,
    PhotoUploadComponent,
    RoomReportComponent,
    RulesetPickerComponent,
  ],
  providers: [PhotoUpload, ShowChoice],
  templateUrl: './set-up.component.html',
  styleUrl: './set-up.component.scss',
})
export class SetUpComponent {
  protected readonly room = inject(RoomService);
  protected readonly choice = inject(ShowChoice);
  protected readonly popups = inject(PopupService);
  protected readonly matchTerms = matchTerms;
  protected readonly walls = WALLS;
  protected readonly ways = WAYS;
  protected readonly answerings = ANSWERINGS;
  protected readonly titleLength = ROOM_LIMITS.titleLength;

  protected readonly ruleset = computed(() => rulesetOf(this.choice.chosen()));
  protected readonly startingAfresh = signal(false);

  /** In Take turns, how many would have no seat. */
  protected readonly leftOut = computed(() => {
    const { way, members } = this.room.people();
    return way === 'turns' ? members.filter(isUnseated).length : 0;
  });

  protected readonly lengths = computed((): ChoiceList<SetUp['minutes']> => {
    const timed = SHOW_MINUTES.map((minutes) => [minutes, `${minutes} min`] as const);
    const pack = this.choice.pack();
    if (!pack) return timed;
    const isTooLong = !this.choice.playsPairs() && pack.drawn > MOST_PUZZLES;
    return [...timed, [null, isTooLong ? `${MOST_PUZZLES} puzzles` : 'Whole pack']];
  });
  /** The library cannot be played whole. */
  protected readonly minutes = computed(() => {
    const { minutes, pack } = this.choice.chosen();
    return pack ? minutes : (minutes ?? USUAL_MINUTES);
  });

  /** Where Start goes on from. */
  protected readonly resumesAt = computed(() => {
    const { played, packSize } = this.room.lobby()?.resumes ?? { played: 0, packSize: 0 };
    if (!played || this.choice.chosen().way !== 'turns') return '';
    return packSize ? `puzzle ${played + 1} of ${packSize}` : `game ${played + 1}`;
  });

  protected contentsOf({ drawn, pairs }: PackOffer): string {
    return pairs > drawn ? counted(pairs, 'pair') : counted(drawn, 'puzzle');
  }
}
