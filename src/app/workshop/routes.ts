import { Routes } from '@angular/router';
import { EditorComponent } from './editor/editor.component';
import { WorksheetComponent } from './sharing/worksheet.component';
import { PackComponent } from './shelf/pack.component';
import { ShelfComponent } from './shelf/shelf.component';
import { WorkshopComponent } from './workshop.component';

export default [
  { path: 'worksheet', component: WorksheetComponent },
  {
    path: '',
    component: WorkshopComponent,
    children: [
      { path: '', component: EditorComponent },
      { path: 'packs', component: ShelfComponent },
      { path: 'pack', component: PackComponent },
    ],
  },
] satisfies Routes;
