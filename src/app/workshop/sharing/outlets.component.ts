import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import { PuzzleSource } from '../../data/game-link';
import { StartFormComponent } from '../../concentration/start/start-form.component';
import { DialogComponent } from '../../shared/ui/dialog.component';
import { Pack } from '../../../engine/packs/pack';
import { packToLink } from '../../../engine/packs/pack-link';
import { ShareComponent } from './share.component';

/** The ways a pack, or a single puzzle, gets out: played, shared or printed. */
@Component({
  selector: 'app-outlets',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogComponent, ShareComponent, StartFormComponent],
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
      <a class="button" [href]="worksheet()">Worksheet</a>
      <ng-content />
    </div>
    @if (dialog() === 'play') {
      <app-dialog heading="Who is playing?" (closed)="dialog.set(null)">
        <app-start-form [source]="source()" />
      </app-dialog>
    } @else if (dialog() === 'share') {
      <app-dialog heading="Share" (closed)="dialog.set(null)">
        <app-share [pack]="pack()" />
      </app-dialog>
    }
  `,
})
export class OutletsComponent {
  readonly pack = input.required<Pack & { id?: string }>();

  protected readonly dialog = signal<'play' | 'share' | null>(null);

  /** A puzzle that is not in a stored pack travels in the link. */
  protected readonly source = computed((): PuzzleSource => {
    const { id, ...pack } = this.pack();
    if (id) return { pack: id };
    const link = packToLink(pack);
    return { shared: link.ok ? link.code : '' };
  });

  protected readonly worksheet = computed(
    () => `#/workshop/worksheet?${new URLSearchParams({ ...this.source() })}`,
  );
}
