import './first-script';
import { ContinueListComponent } from '../home/continue-list.component';

export default ContinueListComponent;
