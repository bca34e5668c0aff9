import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Router } from '@angular/router';
import { counted } from '../../../engine/wording';
import { PacksService } from '../../data/packs/packs.service';
import { ImporterComponent } from './importer.component';

/** All the player's packs. */
@Component({
  selector: 'app-shelf',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ImporterComponent],
  styleUrl: './shelf.component.scss',
  template: `
    <div class="panel">
      <h2>My packs</h2>
      <ul>
        @for (pack of packs.all(); track pack.id) {
          <li>
            <a class="button" [href]="'#/workshop/pack?id=' + pack.id">
              <bdi>{{ pack.name }}</bdi>
              <span class="quiet">{{ counted(pack.puzzles.length, 'puzzle') }}</span>
            </a>
          </li>
        } @empty {
          <li class="quiet">
            A pack is a set of your own puzzles, with your own prizes if you like.
          </li>
        }
      </ul>
      <div class="buttons">
        <button type="button" class="button" (click)="create()">New pack</button>
      </div>
    </div>
    <app-importer />
  `,
})
export class ShelfComponent {
  private readonly router = inject(Router);
  protected readonly packs = inject(PacksService);
  protected readonly counted = counted;

  constructor() {
    this.packs.refresh();
  }

  protected create(): void {
    const id = this.packs.create({ name: '', puzzles: [], prizes: [] });
    void this.router.navigate(['/workshop/pack'], { queryParams: { id } });
  }
}
