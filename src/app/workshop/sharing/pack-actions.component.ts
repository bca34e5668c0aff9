import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Pack } from '../../../engine/packs/pack';
import { OWN_MARK } from '../../../engine/packs/own-link';
import { NO_GREETING, packToLink } from '../../../engine/packs/pack-link';
import { PlayersDialogComponent } from '../../concentration/start/players-dialog.component';
import { PuzzleSource } from '../../data/games/game-link';
import { DialogComponent } from '../../shared/ui/dialog.component';
import { ShareComponent } from './share.component';

/** The ways a pack, or a single puzzle, gets out: played, shared or printed. */
@Component({
  selector: 'app-pack-actions',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogComponent, PlayersDialogComponent, RouterLink, ShareComponent],
  styles: `
    .buttons > * {
      flex: 1;
      min-width: fit-content;
    }
  `,
  template: `
    <div class="buttons">
      <button type="button" class="button primary" (click)="dialog.set('play')">Play</button>
      <button type="button" class="button" (click)="dialog.set('share')">Share</button>
      <a class="button" routerLink="/workshop/worksheet" [queryParams]="source()">Worksheet</a>
      <ng-content />
    </div>
    @if (dialog() === 'play') {
      <app-players-dialog [source]="source()" (closed)="dialog.set(null)" />
    } @else if (dialog() === 'share') {
      <app-dialog [heading]="recipient() ? 'Send it back' : 'Share'" (closed)="dialog.set(null)">
        <app-share
          [pack]="pack()"
          [recipient]="recipient()"
          [greeting]="greeting()"
          (written)="greeting.set($event)"
        />
      </app-dialog>
    }
  `,
})
export class PackActionsComponent {
  readonly pack = input.required<Pack & { id?: string }>();
  readonly recipient = input('');

  /** Held here, so that closing the dialog loses no typing. */
  protected readonly greeting = signal(NO_GREETING);
  protected readonly dialog = signal<'play' | 'share' | null>(null);

  /** A puzzle that is not in a stored pack travels in the link. */
  protected readonly source = computed((): PuzzleSource => {
    const { id, ...pack } = this.pack();
    if (id) return { pack: id };
    const link = packToLink(pack);
    return { shared: link.ok ? link.code + OWN_MARK : '' };
  });
}
