import './first-script';
import { PackDealer } from '../live-game/pack-dealer';

export default PackDealer;
