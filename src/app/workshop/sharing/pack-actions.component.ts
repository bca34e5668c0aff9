import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Pack } from '../../../engine/packs/pack';
import { Greeting, NO_GREETING, tryOutCode } from '../../../engine/packs/links/pack-link';
import { suitsPairs } from '../../../engine/packs/play/pack-offer';
import { PuzzleSource } from '../../data/games/game-link';
import { DialogComponent } from '../../shared/ui/dialog.component';
import { UnsavedService } from '../unsaved.service';
import { ShareComponent } from './share.component';

/** The ways a pack, or a single puzzle, gets out: shared or printed. */
@Component({
  selector: 'app-pack-actions',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogComponent, RouterLink, ShareComponent],
  styles: `
    .buttons > * {
      flex: 1;
      min-width: fit-content;
    }
  `,
  template: `
    <div class="buttons">
      <ng-content select="[first]" />
      <button type="button" class="button" (click)="dialog.set('share')">Share</button>
      <a class="button" routerLink="/workshop/worksheet" [queryParams]="printout()">Worksheet</a>
      <ng-content />
    </div>
    @if (dialog() === 'share') {
      <app-dialog [heading]="recipient() ? 'Send it back' : 'Share'" (closed)="dialog.set(null)">
        <app-share
          [pack]="pack()"
          [recipient]="recipient()"
          [greeting]="greeting()"
          (written)="write($event)"
        />
      </app-dialog>
    }
  `,
})
export class PackActionsComponent {
  readonly pack = input.required<Pack & { id?: string }>();
  readonly recipient = input('');

  private readonly unsaved = inject(UnsavedService);
  private readonly place = computed(() => this.pack().id ?? '');
  private readonly about = computed(() => (this.place() ? '' : this.pack().puzzles[0].answer));

  /** A message does not pass to another puzzle, but its sender's name does. */
  protected readonly greeting = computed((): Greeting => {
    const { about, sender, message } = this.unsaved.at(this.place()).greeting ?? {
      about: '',
      ...NO_GREETING,
    };
    return { sender, message: about === this.about() ? message : '' };
  });
  protected readonly dialog = signal<'share' | null>(null);

  /** A puzzle that is not in a stored pack travels in the link. */
  private readonly source = computed((): PuzzleSource => {
    const { id, ...pack } = this.pack();
    return id ? { pack: id } : { shared: tryOutCode(pack) };
  });

  protected readonly printout = computed(() => ({
    ...this.source(),
    sheet: suitsPairs(this.pack()) ? 'matching' : undefined,
  }));

  protected write(greeting: Greeting): void {
    this.unsaved.keep(this.place(), { greeting: { ...greeting, about: this.about() } });
  }
}
