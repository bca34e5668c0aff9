import { Injectable, computed, effect, inject, signal, untracked } from '@angular/core';
import { ParamMap } from '@angular/router';
import {
  SIZES,
  Size,
  THEMES,
  THEME_IDS,
  ThemeId,
  dealPairs,
  hintAfter,
} from '../../../engine/side-games/junior';
import {
  Card,
  CardFace,
  CardTable,
  layTable,
  replayTurns,
  turnCard,
} from '../../../engine/side-games/card-table';
import { LibraryService } from '../../data/library/library.service';
import { SettingsService } from '../../data/settings.service';
import { JUNIOR, weekOf, withRounds } from '../../data/side-games/junior-record';
import { SavedRound } from '../../data/side-games/saved-round';
import { RoundOf } from '../../data/side-games/side-rounds';
import { injectStore } from '../../data/storage/local-storage.service';
import { loading } from '../../shared/loading';
import { freshSeed, seedFault } from '../../shared/seeds';
import { svgAddress } from '../../shared/svg-address';
import { Timeline } from '../../shared/timeline';
import { READY, openingBeats, turnBeats } from './beats';

export interface JuniorLink {
  readonly size?: Size;
  readonly theme?: ThemeId;
  readonly seed?: string;
  /** Why the link cannot be played. */
  readonly problem?: string;
}

export function readJuniorLink(query: ParamMap): JuniorLink {
  const size = SIZES.find((count) => String(count) === query.get('cards'));
  if (query.has('cards') && !size) {
    return { problem: `Junior has 8, 12 or 16 cards, not “${query.get('cards')}”.` };
  }
  const theme = THEME_IDS.find((id) => id === query.get('theme'));
  if (query.has('theme') && !theme) {
    const ids = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(THEME_IDS);
    return { problem: `There is no theme “${query.get('theme')}”. Try ${ids}.` };
  }
  const seed = query.get('seed') ?? undefined;
  const problem = seedFault(seed);
  return problem ? { problem } : { size, theme, seed };
}

const PREVIEW_PER_CARD = 250;
const HINT_BEYOND_READING = 600;

/** Runs Junior's rounds: fetches the pictures, saves the moves and plays the beats. */
@Injectable()
export class JuniorService {
  private readonly record = injectStore(JUNIOR);
  private readonly library = inject(LibraryService);
  private readonly readingTime = inject(SettingsService).readingTime;
  private readonly timeline = new Timeline(READY);
  private readonly round = new SavedRound<RoundOf<'junior'>>('junior', () => this.resume());
  private table: CardTable<CardFace> = layTable([]);

  readonly theme = signal<ThemeId>(this.record.value().theme);
  readonly size = signal<Size>(this.record.value().size);

  /** Fetched while the child is still choosing, so that Start seldom has to wait. */
  private readonly pictures = loading(
    (theme) => Promise.all(THEMES[theme].words.map((word) => this.card(word))),
    this.theme,
  );
  private readonly cards = this.pictures.value;

  readonly scene = this.timeline.scene;
  readonly underWay = computed(() => !!this.round.current());
  readonly picturesFailed = computed(() => !!this.pictures.error());

  constructor() {
    effect(() => {
      if (this.cards()) untracked(() => this.resume());
    });
  }

  open({ theme, size, seed }: JuniorLink): void {
    this.theme.set(theme ?? this.record.value().theme);
    this.size.set(size ?? this.record.value().size);
    this.round.open({ cards: size?.toString(), theme, seed });
  }

  start(seed = freshSeed()): void {
    const choice = { theme: this.theme(), size: this.size() };
    this.record.update((record) => ({ ...record, ...choice }));
    this.retryPictures();
    if (this.round.begin({ ...choice, seed, moves: [], setsFound: 0 })) this.resume();
  }

  retryPictures(): void {
    if (this.picturesFailed()) this.pictures.reload();
  }

  /** Back to the ready prompt. Ask first if a round is under way. */
  stop(): void {
    this.round.discard();
    this.resume();
  }

  pick(place: number): void {
    const round = this.round.current();
    const turn = this.scene().phase === 'call' && turnCard(this.table, place);
    if (!round || !turn) return;
    if (!this.round.play(place, { setsFound: turn.table.matched.length / 2 })) return;
    this.table = turn.table;
    if (turn.outcome === 'finished') {
      const week = weekOf(new Date());
      this.record.update((record) => withRounds(record, week, [round.id]));
      // Parents are promised that no moves outlast the round.
      this.round.discard();
    }
    const hint = this.record.value().hint ? hintAfter(turn) : [];
    this.timeline.play(turnBeats(turn, hint, this.readingTime() + HINT_BEYOND_READING));
  }

  private resume(): void {
    const round = this.round.current();
    if (round) {
      this.theme.set(round.theme);
      this.size.set(round.size);
    }
    const cards = this.cards();
    if (!round || !cards) return this.timeline.play([{ show: () => READY }]);
    this.table = replayTurns(dealPairs(cards, round.size, round.seed), round.moves);
    const previewing = this.record.value().preview && round.moves.length === 0;
    const preview = previewing ? this.readingTime() + round.size * PREVIEW_PER_CARD : 0;
    this.timeline.play(openingBeats(this.table, preview));
  }

  /** Decoded beforehand, so that no card turns up blank. */
  private async card(word: string): Promise<Card<CardFace>> {
    const image = new Image();
    image.src = svgAddress(await this.library.picture(word));
    await image.decode();
    return { value: word, face: { label: word, image: image.src } };
  }
}
