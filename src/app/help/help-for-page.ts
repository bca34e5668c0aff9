import { Type } from '@angular/core';
import { Popup } from '../shared/ui/popups';
import { HowToPlayComponent } from './how-to-play.component';
import { SideGameHelpComponent, sideGameAt } from './side-game-help.component';

export function helpFor(address: string): Type<Popup> {
  return sideGameAt(address) ? SideGameHelpComponent : HowToPlayComponent;
}
