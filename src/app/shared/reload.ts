import { InjectionToken } from '@angular/core';

/** Reloads the page with the newest build that the host has. The app provides it. */
export const RELOAD_WITH_UPDATE = new InjectionToken<() => Promise<void>>('reload with update');
