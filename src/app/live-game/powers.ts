import { InjectionToken } from '@angular/core';
import type { Permission, Power } from '../../engine/room/permissions';

/** What this device may do for everyone. At one browser, it may do it all. */
export const POWERS = new InjectionToken<(power: Power) => Permission>('powers', {
  factory: () => () => 'alone',
});
