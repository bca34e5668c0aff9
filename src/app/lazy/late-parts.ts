import './first-script';
import { FinaleComponent } from '../concentration/finale/finale.component';
import { RackLinesComponent } from '../concentration/scoreboard/rack-lines.component';

export default { finale: FinaleComponent, rackLines: RackLinesComponent };
