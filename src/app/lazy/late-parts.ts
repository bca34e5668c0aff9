import './first-script';
import { BuzzerComponent } from '../concentration/buzzer/buzzer.component';
import { FinaleComponent } from '../concentration/finale/finale.component';
import { RackLinesComponent } from '../concentration/scoreboard/rack-lines.component';
import { RecipientsComponent } from '../concentration/scoreboard/recipients.component';
import { ConfettiComponent } from '../shared/ui/confetti.component';

export default {
  buzzer: BuzzerComponent,
  confetti: ConfettiComponent,
  finale: FinaleComponent,
  rackLines: RackLinesComponent,
  recipients: RecipientsComponent,
};
