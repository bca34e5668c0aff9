import './first-script';
import { Routes } from '@angular/router';
import { RoomPageComponent } from '../room/room-page.component';

export const ROOM_ROUTES: Routes = [
  { path: 'room', component: RoomPageComponent, data: { role: 'opener' } },
  { path: 'join', component: RoomPageComponent, data: { role: 'guest' } },
];
