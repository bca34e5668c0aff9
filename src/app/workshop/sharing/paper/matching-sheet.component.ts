import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { matchingPages } from '../../../../engine/packs/paper/matching';
import { Pair } from '../../../../engine/packs/play/pairs';
import { seededRandom } from '../../../../engine/random';
import { Sheet } from './sheet';
import { SheetHeadComponent } from './sheet-head.component';

/** Words to match with their meanings, and the key on a page of its own. */
@Component({
  selector: 'app-matching-sheet',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [SheetHeadComponent],
  templateUrl: './matching-sheet.component.html',
  styleUrl: './matching-sheet.component.scss',
})
export class MatchingSheetComponent extends Sheet {
  readonly pairs = input.required<readonly Pair[]>();
  /** Each has an order of its own, and the same one whenever it is printed. */
  readonly version = input(1);

  protected readonly pages = computed(() => {
    const words = this.pairs().map(({ word }) => word);
    return matchingPages(this.pairs(), seededRandom(this.version(), ...words));
  });
  protected readonly answers = computed(() => this.pages().flatMap(({ words }) => words));
  protected readonly versionNote = computed(() =>
    this.version() > 1 ? `Version ${this.version()}` : '',
  );

  protected noteOn(page: number): string {
    const { length } = this.pages();
    const place = length > 1 ? `Page ${page} of ${length}` : '';
    return [this.versionNote(), place].filter(Boolean).join(' · ');
  }
}
