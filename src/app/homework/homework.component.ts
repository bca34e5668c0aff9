import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  effect,
  inject,
  linkedSignal,
  signal,
  viewChild,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { latestIn, pupilsIn } from '../../engine/packs/homework/homework';
import { resultFromLink } from '../../engine/packs/homework/result-link';
import { homeworkTitle, resultFaultWords, whenWords } from '../../words/homework';
import { counted } from '../../words/wording';
import { HomeworkService, wasGathered } from '../data/reports/homework.service';
import { linkQuerySignal } from '../shared/links';
import { DeadEndComponent } from '../shared/ui/dead-end.component';
import { TopBarComponent } from '../shared/ui/top-bar.component';
import { HomeworkReportComponent } from './homework-report.component';
import { TROUBLES } from './outcomes';
import { PasteResultsComponent, Pasted } from './paste-results.component';
import { ReceivedResultComponent } from './received-result.component';

/** `#/homework`: the list of reports, the report of one `set`, or the one result that `r` carries. */
@Component({
  selector: 'app-homework',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    DeadEndComponent,
    HomeworkReportComponent,
    PasteResultsComponent,
    ReceivedResultComponent,
    RouterLink,
    TopBarComponent,
  ],
  templateUrl: './homework.component.html',
  styleUrl: './homework.component.scss',
})
export class HomeworkComponent {
  private readonly router = inject(Router);
  private readonly query = linkQuerySignal();
  protected readonly homework = inject(HomeworkService);

  private readonly opened = computed(() => {
    const code = this.query().get('r');
    return code === null ? undefined : resultFromLink(code);
  });
  protected readonly received = computed(() => {
    const opened = this.opened();
    return opened && !('refused' in opened) ? opened : undefined;
  });
  protected readonly fault = computed(() => {
    const opened = this.opened();
    return opened && 'refused' in opened ? resultFaultWords(opened) : '';
  });
  protected readonly chosen = computed(() =>
    this.homework.all().find(({ id }) => id === this.query().get('set')),
  );
  protected readonly reports = computed(() =>
    this.homework.all().map((set) => ({
      id: set.id,
      title: homeworkTitle(set),
      pupils: counted(pupilsIn(set).length, 'pupil'),
      latest: whenWords(latestIn(set)),
    })),
  );
  protected readonly news = linkedSignal({ source: this.homework.deleted, computation: () => '' });
  protected readonly undoTrouble = signal('');

  private readonly undoButton = viewChild<ElementRef<HTMLElement>>('undoButton');

  constructor() {
    // The button that was pressed has gone with what it deleted.
    effect(() => this.homework.deleted() && this.undoButton()?.nativeElement.focus());
  }

  protected show({ news, set }: Pasted): void {
    this.news.set(news);
    if (!set) return;
    void this.router.navigate([], { queryParams: { set } });
    window.scrollTo(0, 0);
  }

  protected undo(): void {
    const gathering = this.homework.undoDelete();
    this.undoTrouble.set(wasGathered(gathering) ? '' : TROUBLES[gathering.outcome]);
  }

  protected forget(): void {
    this.homework.forgetDeleted();
    this.undoTrouble.set('');
  }
}
