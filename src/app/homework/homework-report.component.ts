import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Homework, Try, confusionsIn, pupilsIn } from '../../engine/packs/homework/homework';
import { homeworkTitle, whenWords } from '../../words/homework';
import { ConfusionsComponent } from '../concentration/pairs/confusions.component';
import { HomeworkService } from '../data/reports/homework.service';
import { downloadHomework } from './homework-csv';

const CONFUSIONS_SHOWN = 10;

/** One set's results, for the screen and for paper. */
@Component({
  selector: 'app-homework-report',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ConfusionsComponent],
  host: { class: 'panel' },
  templateUrl: './homework-report.component.html',
  styleUrl: './homework-report.component.scss',
})
export class HomeworkReportComponent {
  readonly set = input.required<Homework>();

  private readonly homework = inject(HomeworkService);

  protected readonly whenWords = whenWords;
  protected readonly title = computed(() => homeworkTitle(this.set()));
  protected readonly pupils = computed(() => pupilsIn(this.set()));
  protected readonly finishers = computed(() =>
    this.pupils().filter(({ tries }) => tries.some(({ matched }) => matched === this.set().total)),
  );
  protected readonly confusions = computed(() =>
    confusionsIn(this.set()).slice(0, CONFUSIONS_SHOWN),
  );

  protected download(): void {
    downloadHomework(this.set());
  }

  protected print(): void {
    window.print();
  }

  protected deleteAll(): void {
    this.homework.delete(this.title(), this.set());
  }

  protected remove(one: Try): void {
    this.homework.delete(one.name, { ...this.set(), tries: [one] });
  }
}
