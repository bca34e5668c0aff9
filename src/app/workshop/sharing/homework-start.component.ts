import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { Router } from '@angular/router';
import { checkNames, lookOf } from '../../../engine/names';
import { nameFaultWords } from '../../../words/names';
import { WITH_OPENING } from '../../concentration/start/game-starter.component';
import { GameLink, linkQuery, sameLink } from '../../data/games/game-link';
import { SavedGamesService } from '../../data/games/saved-games.service';
import { KeptTextDirective } from '../../data/typing';

/** Asks a pupil's name, and starts their wall or takes it up again. */
@Component({
  selector: 'app-homework-start',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [KeptTextDirective],
  styles: `
    :host,
    form {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.9em;
    }

    input {
      margin-top: 0.35em;
    }

    .primary {
      font-size: 1.2em;
    }

    .again {
      white-space: normal;
    }
  `,
  template: `
    @if (latest(); as name) {
      <button type="button" class="button again" (click)="start(name)">
        <span
          >Continue as <bdi>{{ name }}</bdi></span
        >
      </button>
    }
    <form (submit)="start(box.value)">
      <label>
        Your name
        <input
          #box
          appKeptAs="pupil’s name"
          class="field"
          dir="auto"
          autocomplete="name"
          placeholder="As your teacher knows it"
          (input)="error.set('')"
        />
      </label>
      <p class="error" role="alert">{{ error() }}</p>
      <button class="button primary">Start</button>
    </form>
  `,
})
export class HomeworkStartComponent {
  /** The set, as its link carries it. */
  readonly code = input.required<string>();

  private readonly router = inject(Router);
  private readonly saves = inject(SavedGamesService);
  /** Those who have begun this set in this browser, the latest first. */
  private readonly begun = computed(() =>
    this.saves
      .all()
      .flatMap(({ link }) => (sameLink(link, this.linkFor(link.players[0])) ? link.players : [])),
  );

  protected readonly latest = computed(() => this.begun().at(0));
  protected readonly error = signal('');

  protected start(typed: string): void {
    const checked = checkNames([typed], () => '');
    if ('refused' in checked) return this.error.set(nameFaultWords(checked));
    const [name] = checked.names;
    if (!name) return this.error.set('Type your name, so that your teacher knows who played.');
    const known = this.begun().find((other) => lookOf(other) === lookOf(name));
    void this.router.navigate(['/play'], {
      queryParams: linkQuery(this.linkFor(known ?? name)),
      info: known ? undefined : WITH_OPENING,
    });
  }

  private linkFor(name: string): GameLink {
    return { players: [name], shared: this.code(), pairs: true };
  }
}
