import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import { PersonFinding } from '../../../engine/show/crowd/findings';
import { knownAs } from '../../../words/report';
import { ShowMore } from '../../shared/show-more';
import { PersonRowComponent } from './person-row.component';

@Component({
  selector: 'app-people-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PersonRowComponent],
  template: `
    @if (isLong()) {
      <input
        #box
        type="search"
        class="field"
        autocomplete="off"
        aria-label="Find a name or a team"
        placeholder="Find a name or a team"
        (input)="sought.set(box.value)"
      />
    }
    @for (person of list().shown(); track person) {
      <app-person-row [person]="person" />
    } @empty {
      <p role="status">Nobody has that name.</p>
    }
    @if (list().hidden(); as hidden) {
      <button type="button" class="link" (click)="list().more()">More names ({{ hidden }})</button>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.25rem;
    }

    .field {
      max-width: 22rem;
      margin-bottom: 0.3rem;
    }
  `,
})
export class PeopleListComponent {
  readonly people = input.required<readonly PersonFinding[]>();
  /** How many are shown before more are asked for. A longer list can be searched. */
  readonly first = input.required<number>();

  protected readonly sought = signal('');
  protected readonly isLong = computed(() => this.people().length > this.first());
  private readonly matches = computed(() => {
    const sought = plain(this.sought().trim());
    return this.people().filter((person) =>
      plain(`${person.name} ${knownAs(person)}`).includes(sought),
    );
  });
  protected readonly list = computed(() => new ShowMore(this.matches, this.first()));
}

/** Without capitals or accents. */
function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase();
}
