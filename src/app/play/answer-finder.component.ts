import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  untracked,
} from '@angular/core';
import { Router } from '@angular/router';
import {
  AnswerCard,
  CardPart,
  NUMBER_DIGITS,
  numberOf,
  withEarlierParts,
} from '../../engine/packs/links/answer-card';
import { CARD_PARTS } from '../data/host-desk';
import { LibraryService } from '../data/library/library.service';
import { injectStore } from '../data/storage/local-storage.service';
import { loading } from '../shared/loading';
import { linkQuerySignal } from '../shared/links';
import { AnswerSheetComponent } from './answer-sheet.component';

/** Finds the puzzle whose number the stage shows, in a card's own puzzles or in the library. */
@Component({
  selector: 'app-answer-finder',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnswerSheetComponent],
  templateUrl: './answer-finder.component.html',
  styleUrl: './answer-finder.component.scss',
})
export class AnswerFinderComponent {
  /** At least one. */
  readonly scanned = input.required<readonly CardPart[]>();

  private readonly router = inject(Router);
  private readonly query = linkQuerySignal();
  private readonly stored = injectStore(CARD_PARTS);
  private readonly libraryFiles = inject(LibraryService);

  protected readonly digits = NUMBER_DIGITS;
  protected readonly number = linkedSignal(() => this.query().get('n') ?? '');
  protected readonly parts = computed(() => withEarlierParts(this.scanned(), this.stored.value()));
  protected readonly library = loading(async () => {
    const catalogue = await this.libraryFiles.catalogue();
    return Promise.all(catalogue.map(({ id }) => this.libraryFiles.puzzle(id)));
  });

  private readonly numbered = computed(() => {
    const [{ key }] = this.parts();
    return [...this.parts().flatMap(({ puzzles }) => puzzles), ...(this.library.value() ?? [])].map(
      (card) => ({ card, number: numberOf(key, card) }),
    );
  });

  /** Seldom more than one. A puzzle that is in the pack and the library too is the pack's. */
  protected readonly found = computed((): AnswerCard[] => {
    const cards = this.numbered().flatMap(({ card, number }) =>
      number === this.number() ? card : [],
    );
    return cards.filter((card) => card === cards.find(({ answer }) => answer === card.answer));
  });

  constructor() {
    effect(() => {
      const scanned = this.scanned();
      if (scanned.length === scanned[0].partCount) return;
      untracked(() => this.stored.update(() => this.parts().map(({ code }) => code)));
    });
  }

  protected type(box: HTMLInputElement): void {
    const number = box.value.replace(/\D/g, '').slice(0, NUMBER_DIGITS);
    this.number.set((box.value = number));
    if (number.length < NUMBER_DIGITS) return;
    // So that a reload does not bring back an earlier game's answer.
    void this.router.navigate([], {
      queryParams: { n: number },
      queryParamsHandling: 'merge',
      replaceUrl: true,
    });
    // Ready for the next number to replace it.
    box.select();
  }
}
