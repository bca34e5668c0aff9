import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Pack } from '../../../engine/packs/pack';
import { packFromLink } from '../../../engine/packs/links/pack-link';
import { linkFaultWords } from '../../../words/links';
import { StartFormComponent } from '../../concentration/start/start-form.component';
import { PacksService, SaveOutcome, wasMade } from '../../data/packs/packs.service';
import { linkQuerySignal } from '../../shared/links';
import { DeadEndComponent } from '../../shared/ui/dead-end.component';
import { TopBarComponent } from '../../shared/ui/top-bar.component';
import { describeOutcome } from '../outcomes';

/** Where a shared link lands. */
@Component({
  selector: 'app-invitation',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DeadEndComponent, RouterLink, StartFormComponent, TopBarComponent],
  styles: `
    @use '../../shared/ui/desk-page';
    @use '../forms';

    .panel {
      width: min(100%, 48rem);
      margin: 2dvh auto 0;
      overflow-wrap: anywhere;
    }

    blockquote {
      margin: 0;
      padding: 0.2em 0.8em;
      overflow: hidden;
      border-inline-start: 0.2em solid var(--accent);
      font-size: 1.25em;
    }

    .more {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: space-around;
    }
  `,
  template: `
    @let link = opened();
    @if (link.ok) {
      <main>
        <app-top-bar heading="Riddlewall" />
        <div class="panel">
          @let count = link.pack.puzzles.length;
          <h2>
            {{ count === 1 ? 'A puzzle' : count + ' puzzles' }} for you
            @if (link.greeting?.sender; as sender) {
              from <bdi>{{ sender }}</bdi>
            }
          </h2>
          @if (link.greeting?.message; as message) {
            <blockquote dir="auto">{{ message }}</blockquote>
          }
          @if (link.pack.name) {
            <p dir="auto">{{ link.pack.name }}</p>
          }
          <p class="quiet">Match the prizes to uncover a rebus, then say it aloud to solve it.</p>
          <app-start-form [source]="{ shared: code() }" />
          <div class="more">
            <a class="link" routerLink="/quick" [queryParams]="{ shared: code() }"
              >Play it as a quick round</a
            >
            <button
              type="button"
              class="link"
              [attr.aria-disabled]="copied()"
              (click)="saveCopy(link.pack)"
            >
              {{ outcome() === 'saved' ? 'Kept in your workshop' : 'Keep a copy in my workshop' }}
            </button>
            <a class="link" routerLink="/workshop" [queryParams]="{ reply: code() }"
              >Send one back</a
            >
          </div>
          <p role="alert" class="error">{{ trouble() }}</p>
        </div>
      </main>
    } @else {
      <app-dead-end [message]="linkFaultWords(link)" />
    }
  `,
})
export class InvitationComponent {
  private readonly packs = inject(PacksService);
  private readonly query = linkQuerySignal();

  protected readonly linkFaultWords = linkFaultWords;
  protected readonly code = computed(() => this.query().get('p') ?? '');
  protected readonly opened = computed(() => packFromLink(this.code()));
  protected readonly outcome = linkedSignal({
    source: () => [this.code(), this.packs.all()],
    computation: (): SaveOutcome | null => null,
  });
  protected readonly copied = computed(() => wasMade(this.outcome()));
  protected readonly trouble = computed(() => describeOutcome(this.outcome() ?? 'saved'));

  protected saveCopy(pack: Pack): void {
    if (this.copied()) return;
    this.outcome.set(this.packs.keepCopy({ ...pack, name: pack.name || 'Sent to me' }));
  }
}
