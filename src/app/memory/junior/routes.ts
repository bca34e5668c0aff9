import { Routes } from '@angular/router';
import { JuniorComponent } from './junior.component';
import { ParentsComponent } from './parents/parents.component';

export default [
  { path: '', component: JuniorComponent },
  { path: 'parents', component: ParentsComponent },
] satisfies Routes;
