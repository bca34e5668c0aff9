import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { counted } from '../../../engine/wording';
import { RulesetPickerComponent } from '../../concentration/start/ruleset-picker.component';
import { matchTerms } from '../../concentration/start/ruleset-words';
import { PopupService } from '../../shared/ui/popups';
import { RoomService } from '../line/room.service';
import { ShowChoice } from './show-choice';

/** The rules, the puzzles and Start, for whoever runs the room. */
@Component({
  selector: 'app-set-up',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RulesetPickerComponent],
  templateUrl: './set-up.component.html',
  styleUrl: './set-up.component.scss',
})
export class SetUpComponent {
  protected readonly room = inject(RoomService);
  protected readonly choice = inject(ShowChoice);
  protected readonly popups = inject(PopupService);
  protected readonly matchTerms = matchTerms;
  protected readonly counted = counted;

  protected start(): void {
    void this.room.ask({ type: 'start', setUp: this.choice.setUp() });
  }
}
