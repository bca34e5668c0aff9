import {
  ChangeDetectionStrategy,
  Component,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { range } from '../../../engine/numbers';
import { DialogComponent } from '../../shared/ui/dialog.component';
import { MAX_PLAYERS } from '../../data/side-games/echo-record';
import { KeptTextDirective } from '../../data/typing';
import { checkNames } from '../../../engine/names';
import { nameFaultWords } from '../../../words/names';

@Component({
  selector: 'app-echo-players',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogComponent, KeptTextDirective],
  styles: `
    form {
      display: grid;
      gap: 0.7em;
    }
  `,
  template: `
    <app-dialog heading="Players" (closed)="closed.emit()">
      <p class="quiet">
        Each player has one turn, and the highest score wins. Leave the names blank to play alone.
      </p>
      <form #form (submit)="save(form)">
        @for (seat of seats; track seat) {
          <label>
            Player {{ seat + 1 }}
            <input
              [appKeptAs]="'echo player ' + (seat + 1)"
              dir="auto"
              class="field"
              autocomplete="off"
              [value]="players().at(seat) ?? ''"
            />
          </label>
        }
        <p class="error" role="alert">{{ error() }}</p>
        <div class="buttons"><button type="submit" class="button primary">Done</button></div>
      </form>
    </app-dialog>
  `,
})
export class EchoPlayersComponent {
  readonly players = input.required<readonly string[]>();
  readonly named = output<string[]>();
  readonly closed = output();

  private readonly dialog = viewChild.required(DialogComponent);
  protected readonly seats = range(MAX_PLAYERS);
  protected readonly error = signal('');

  protected save(form: HTMLFormElement): void {
    const checked = checkNames(
      [...form.querySelectorAll('input')].map(({ value }) => value),
      () => '',
    );
    if ('refused' in checked) return this.error.set(nameFaultWords(checked));
    this.named.emit(checked.names);
    this.dialog().close();
  }
}
