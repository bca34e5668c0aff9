import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { RouterOutlet } from '@angular/router';
import { TopBarComponent } from '../shared/ui/top-bar.component';
import { EditorComponent } from './editor/editor.component';
import { PacksService } from '../data/packs/packs.service';

@Component({
  selector: 'app-workshop',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterOutlet, TopBarComponent],
  styles: `
    @use '../shared/ui/desk-page';

    nav {
      display: flex;
      gap: 0.5rem;
    }
  `,
  template: `
    <main>
      <app-top-bar heading="Workshop" />
      <nav aria-label="Workshop">
        <a
          class="button"
          href="#/workshop"
          [class.primary]="editing()"
          [attr.aria-current]="editing()"
          >Make a puzzle</a
        >
        <a
          class="button"
          href="#/workshop/packs"
          [class.primary]="!editing()"
          [attr.aria-current]="!editing()"
          >My packs</a
        >
      </nav>
      <div><router-outlet (activate)="show($event)" /></div>
      <div role="status">
        @if (packs.deleted(); as deleted) {
          <p class="notice">
            <span
              >Deleted “<bdi>{{ deleted.name }}</bdi
              >”.</span
            >
            <button type="button" class="button" (click)="packs.undoDelete()">Undo</button>
            <button type="button" class="button" (click)="packs.forgetDeleted()">OK</button>
          </p>
        }
      </div>
    </main>
  `,
})
export class WorkshopComponent {
  protected readonly packs = inject(PacksService);
  protected readonly editing = signal(true);

  protected show(page: unknown): void {
    this.editing.set(page instanceof EditorComponent);
  }
}
