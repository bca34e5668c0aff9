import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  Injector,
  afterNextRender,
  inject,
  output,
  signal,
} from '@angular/core';
import { RESULT_LIMITS, resultsInText } from '../../engine/packs/homework/result-link';
import { gatheredWords, resultFaultWords } from '../../words/homework';
import { counted } from '../../words/wording';
import { HomeworkService, wasGathered } from '../data/reports/homework.service';
import { TROUBLES } from './outcomes';

const FAULTS_SHOWN = 10;

export interface Pasted {
  readonly news: string;
  /** The id of their set, if they were all of one and nothing went wrong. */
  readonly set?: string;
}

/** Takes many results' links at once, among any other text. */
@Component({
  selector: 'app-paste-results',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'panel' },
  styles: `
    textarea {
      display: block;
      margin-top: 0.25em;
      padding: 0.5em 0.7em;
      border-radius: var(--small-radius);
      resize: vertical;
    }

    .buttons {
      align-items: center;

      p {
        flex: 1 1 14em;
      }
    }
  `,
  template: `
    <h2>Add results</h2>
    <label>
      Paste your pupils’ links
      <textarea
        #box
        class="field"
        rows="4"
        spellcheck="false"
        placeholder="As many as you like. Whole messages will do."
      ></textarea>
    </label>
    <div role="alert" class="error">
      @for (trouble of troubles(); track $index) {
        <p>{{ trouble }}</p>
      }
    </div>
    <div class="buttons">
      <p class="quiet">Opening a link adds it too. Reports stay in this browser.</p>
      <button type="button" class="button primary" data-once (click)="add(box)">Add results</button>
    </div>
  `,
})
export class PasteResultsComponent {
  readonly pasted = output<Pasted>();

  private readonly homework = inject(HomeworkService);
  private readonly panel = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);

  protected readonly troubles = signal<readonly string[]>([]);

  protected add(box: HTMLTextAreaElement): void {
    const { news, set, troubles } = this.gather(box.value);
    if (troubles.length) {
      this.troubles.set([news, ...troubles].filter(Boolean));
      this.pasted.emit({ news: '' });
      // The report above has grown by the links that were good.
      afterNextRender(() => this.panel.scrollIntoView({ block: 'nearest' }), {
        injector: this.injector,
      });
    } else {
      this.troubles.set([]);
      this.pasted.emit({ news, set });
      box.value = '';
    }
  }

  private gather(text: string): Pasted & { troubles: string[] } {
    const refuse = (why: string): Pasted & { troubles: string[] } => ({
      news: '',
      troubles: [why],
    });
    if (text.length > RESULT_LIMITS.pasteLength) {
      const most = RESULT_LIMITS.pasteLength.toLocaleString('en-US');
      return refuse(`That is more than ${most} characters. Paste it in parts.`);
    }
    const { results, faults } = resultsInText(text);
    if (!results.length && !faults.length) {
      return refuse('There is no result’s link in that. One has “#/homework?r=” in it.');
    }
    const gathering = this.homework.gather(results);
    if (!wasGathered(gathering)) return refuse(TROUBLES[gathering.outcome]);
    const unshown = faults.length - FAULTS_SHOWN;
    const troubles = [
      TROUBLES[gathering.outcome],
      ...faults.slice(0, FAULTS_SHOWN).map((one) => `Line ${one.line}: ${resultFaultWords(one)}`),
      unshown > 0 ? `${counted(unshown, 'more link')} could not be read.` : '',
    ];
    const sets = [...new Set(results.map(({ id }) => id))];
    return {
      news: gatheredWords(results.length, gathering.added),
      set: sets.length === 1 ? sets[0] : undefined,
      troubles: troubles.filter(Boolean),
    };
  }
}
