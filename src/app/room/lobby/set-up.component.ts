import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { rulesetOf } from '../../../engine/rounds/wall/rulesets/rulesets';
import { counted } from '../../../words/wording';
import { RulesetPickerComponent } from '../../concentration/start/ruleset-picker.component';
import { matchTerms } from '../../concentration/start/ruleset-words';
import { ConfirmComponent } from '../../shared/ui/confirm.component';
import { PopupService } from '../../shared/ui/popups';
import { RoomService } from '../connection/room.service';
import { ShowChoice } from './show-choice';

/** The rules, the puzzles and Start, for the opener and the host. */
@Component({
  selector: 'app-set-up',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ConfirmComponent, RulesetPickerComponent],
  providers: [ShowChoice],
  templateUrl: './set-up.component.html',
  styleUrl: './set-up.component.scss',
})
export class SetUpComponent {
  protected readonly room = inject(RoomService);
  protected readonly choice = inject(ShowChoice);
  protected readonly popups = inject(PopupService);
  protected readonly matchTerms = matchTerms;
  protected readonly counted = counted;

  protected readonly ruleset = computed(() => rulesetOf(this.choice.chosen()));
  protected readonly startingAfresh = signal(false);

  /** Where Start goes on from. */
  protected readonly resumesAt = computed(() => {
    const { played, packSize } = this.room.lobby()?.resumes ?? { played: 0, packSize: 0 };
    if (!played) return '';
    return packSize ? `puzzle ${played + 1} of ${packSize}` : `game ${played + 1}`;
  });
}
