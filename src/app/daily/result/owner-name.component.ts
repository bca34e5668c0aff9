import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { checkNames } from '../../../engine/names';
import { nameFaultWords } from '../../../words/names';
import { DAILY, UNNAMED, withOwner } from '../../data/games/daily-record';
import { GAME_LOG, dailyOf } from '../../data/games/game-log';
import { GameRecord } from '../../../engine/show/record';
import { LocalStorageService } from '../../data/storage/local-storage.service';
import { KeptTextDirective } from '../../data/typing';

/** Asks once whose dailies these are, and lets a slip in the name be mended. */
@Component({
  selector: 'app-owner-name',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [KeptTextDirective],
  styles: `
    form {
      display: flex;
      align-items: end;
      justify-content: center;
      gap: 0.5em;
    }

    label {
      display: grid;
      flex: 1;
      gap: 0.25em;
      text-align: start;
    }

    span {
      align-self: center;
      overflow-wrap: anywhere;
    }

    button {
      flex: none;
      min-height: 2.75em;
    }
  `,
  // One button serves both states, so that it keeps the focus.
  template: `
    <form (submit)="submit($event)">
      @if (asking()) {
        <label>
          Your name, for the records
          <input
            appKeptAs="owner name"
            class="field"
            name="owner"
            autocomplete="given-name"
            [value]="owner() ?? ''"
          />
        </label>
      } @else {
        <span class="quiet"
          >Playing as <bdi>{{ owner() }}</bdi></span
        >
      }
      <button [class.button]="asking()" [class.link]="!asking()">
        {{ asking() ? 'Save' : 'Change name' }}
      </button>
    </form>
    <p role="alert" class="error">{{ error() }}</p>
  `,
})
export class OwnerNameComponent {
  private readonly storage = inject(LocalStorageService);
  private readonly changing = signal(false);

  protected readonly owner = computed(() => this.storage.read(DAILY).owner);
  protected readonly asking = computed(() => this.changing() || !this.owner());
  protected readonly error = signal('');

  protected submit(event: Event): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const box = form.querySelector('input');
    if (!box) return this.changing.set(true);
    const checked = checkNames([box.value], () => '');
    if ('refused' in checked) return this.error.set(nameFaultWords(checked));
    if (checked.names.length === 0) return this.error.set('Type a name first.');
    form.querySelector('button')?.focus();
    this.rename(checked.names[0]);
  }

  private rename(name: string): void {
    const before = this.owner() ?? UNNAMED;
    this.storage.update(DAILY, (record) => withOwner(record, name));
    const renamed = (game: GameRecord): GameRecord =>
      dailyOf(game) && game.players[0]?.name === before
        ? { ...game, players: [{ ...game.players[0], name }] }
        : game;
    this.storage.update(GAME_LOG, (log) => log.map(renamed));
    this.changing.set(false);
    this.error.set('');
  }
}
