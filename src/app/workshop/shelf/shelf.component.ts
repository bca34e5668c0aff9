import { ChangeDetectionStrategy, Component, inject, linkedSignal } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { counted } from '../../../words/wording';
import { PacksService, wasMade } from '../../data/packs/packs.service';
import { BackupAdviceComponent } from '../../data/storage/backup-advice.component';
import { describeOutcome } from '../outcomes';
import { ImporterComponent } from '../importing/importer.component';

/** All the player's packs. */
@Component({
  selector: 'app-shelf',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [BackupAdviceComponent, ImporterComponent, RouterLink],
  styleUrl: './shelf.component.scss',
  template: `
    <div class="panel">
      <h2>My packs</h2>
      <ul>
        @for (pack of packs.all(); track pack.id) {
          <li>
            <a class="button" routerLink="/workshop/pack" [queryParams]="{ id: pack.id }">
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
      @if (packs.all().length) {
        <app-backup-advice />
      }
      <p role="alert" class="error">{{ trouble() }}</p>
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
  protected readonly trouble = linkedSignal({ source: this.packs.all, computation: () => '' });

  protected create(): void {
    const { id, outcome } = this.packs.create({});
    if (!wasMade(outcome)) return this.trouble.set(describeOutcome(outcome));
    void this.router.navigate(['/workshop/pack'], { queryParams: { id } });
  }
}
