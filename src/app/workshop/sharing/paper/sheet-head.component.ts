import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** The top of a sheet that is handed out: lines for a name and a date, a title, and what to do. */
@Component({
  selector: 'app-sheet-head',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: grid;
      gap: 0.5em;
      margin-bottom: 0.8em;
    }

    .lines {
      display: grid;
      grid-template-columns: auto 5fr auto 2fr;
      align-items: end;
      gap: 0.6em;
      padding-block: 0.6em 0.5em;

      i {
        border-bottom: 0.06em solid;
      }
    }

    .title {
      display: flex;
      align-items: baseline;
      justify-content: space-between;
      gap: 2em;
      padding-bottom: 0.2em;
      border-bottom: 0.12em solid;
    }

    h2 {
      font: 1.6em / 1.2 var(--display);
    }

    small {
      flex: none;
      color: #444;
      font-size: 0.8em;
    }
  `,
  template: `
    <p class="lines">Name <i></i> Date <i></i></p>
    <div class="title">
      <h2 dir="auto">{{ heading() }}</h2>
      <small>{{ note() }}</small>
    </div>
    <p><ng-content /></p>
  `,
})
export class SheetHeadComponent {
  readonly heading = input.required<string>();
  readonly note = input('');
}
