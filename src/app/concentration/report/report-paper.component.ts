import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  OnDestroy,
  OnInit,
  ViewEncapsulation,
  computed,
  inject,
  input,
} from '@angular/core';
import { range } from '../../../engine/numbers';
import { Findings } from '../../../engine/show/crowd/findings';
import { ShowReport } from '../../../engine/show/crowd/report';
import { formatPoints } from '../../../words/ceremony';
import * as words from '../../../words/report';

/** The columns of puzzles that fit across A4 or Letter. */
const MOST_COLUMNS = 21;

/** The report as it is printed. It stands beside the app, so that printing can leave the app out. */
@Component({
  selector: 'app-report-paper',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  templateUrl: './report-paper.component.html',
  styleUrl: './report-paper.component.scss',
})
export class ReportPaperComponent implements OnInit, OnDestroy {
  readonly report = input.required<ShowReport>();
  readonly findings = input.required<Findings>();
  readonly showsAll = input.required<boolean>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly words = words;
  protected readonly formatPoints = formatPoints;
  /** The puzzles of each table of people. */
  protected readonly tables = computed(() => {
    const { puzzles } = this.findings();
    const count = Math.ceil(puzzles.length / MOST_COLUMNS);
    const width = Math.ceil(puzzles.length / count);
    return range(count).map((table) => puzzles.slice(table * width, (table + 1) * width));
  });
  protected readonly guessers = computed(() =>
    this.findings().people.flatMap(({ name, tries }) => {
      const notes = tries
        .map((tried) => ({ number: tried.puzzle.number, text: words.guessesAndStake(tried) }))
        .filter(({ text }) => text);
      return notes.length ? { name, notes } : [];
    }),
  );

  ngOnInit(): void {
    document.body.append(this.host);
  }

  ngOnDestroy(): void {
    this.host.remove();
  }
}
