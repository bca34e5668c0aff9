import { Location } from '@angular/common';
import { computed, effect, inject, signal, untracked } from '@angular/core';
import { freshId } from '../../shared/seeds';
import { injectStore } from '../storage/local-storage.service';
import { SIDE_ROUNDS, SideRound, continues, onSameLink } from './side-rounds';

/** The entry in the browser's history names the round that it showed. */
interface HistoryState {
  readonly sideRound?: string;
}

/**
 * The round on a side game's page, saved at every move. A move that would undo another tab's is
 * refused. Create it in an injection context.
 */
export class SavedRound<Round extends SideRound> {
  private readonly store = injectStore(SIDE_ROUNDS);
  private readonly location = inject(Location);
  private readonly query = signal<Round['query'] | undefined>(undefined);
  /** As the page last saw it. */
  private shown?: Round;

  /** A finished round is there for a reload, but not for a new visit to its link. */
  readonly current = computed(() => {
    const query = this.query();
    const round =
      query && this.store.value().find((one) => onSameLink(one, { game: this.game, query }));
    const visible = !round?.finished || round.id === this.historyState()?.sideRound;
    return visible ? (round as Round | undefined) : undefined;
  });

  /** `resume` lays out the round afresh: when a link opens, and when another tab has changed it. */
  constructor(
    private readonly game: Round['game'],
    private readonly resume: (round: Round | undefined) => void,
  ) {
    effect(() => {
      const round = this.current();
      const { shown } = this;
      if (round?.id !== shown?.id || round?.moves.length !== shown?.moves.length)
        untracked(() => this.catchUp());
    });
  }

  /** Parameters that are undefined are no part of the link. */
  open(query: Readonly<Record<string, string | undefined>>): void {
    const given = Object.entries(query).filter(([, value]) => value !== undefined);
    this.query.set(Object.fromEntries(given) as Round['query']);
    this.catchUp();
  }

  /** Replaces the round that is shown. If another tab has begun one, that is resumed instead. */
  begin(setup: Omit<Round, 'id' | 'game' | 'query' | 'at' | 'finished'>): boolean {
    const { game, shown } = this;
    const identity = { id: freshId(), game, query: this.query(), at: Date.now(), finished: false };
    const round = { ...setup, ...identity } as Round;
    this.store.update((rounds) => {
      const kept = rounds.filter(
        (one) => one.id !== shown?.id && !(one.finished && one.game === game),
      );
      return kept.some((one) => onSameLink(one, round)) ? kept : [...kept, round];
    });
    return this.confirm(round);
  }

  /** Saves a move and what follows from it. If another tab is ahead, its round is resumed instead. */
  play(move: Round['moves'][number], outcome: Partial<Round>): boolean {
    const { shown } = this;
    if (!shown) return false;
    const moves = [...shown.moves, move];
    const played = { ...outcome, moves, at: Date.now() };
    this.amend((round) => (continues(shown, round) ? played : {}));
    return this.confirm({ ...shown, ...played });
  }

  /** `change` is given the round as it is stored now. */
  amend(change: (round: Round) => Partial<Round>): void {
    const id = this.shown?.id;
    this.store.update((rounds) =>
      rounds.map((one) => (one.id === id ? { ...one, ...change(one as Round) } : one)),
    );
  }

  discard(): void {
    const id = this.shown?.id;
    this.store.update((rounds) => rounds.filter((one) => one.id !== id));
    this.shown = undefined;
  }

  private confirm(expected: Round): boolean {
    const round = this.current();
    const stored = !!round && continues(round, expected) && continues(expected, round);
    if (stored) this.show(round);
    else this.catchUp();
    return stored;
  }

  private catchUp(): void {
    this.show(this.current());
    this.resume(this.shown);
  }

  private show(round: Round | undefined): void {
    this.shown = round;
    const state = this.historyState();
    if (round && round.id !== state?.sideRound)
      this.location.replaceState(this.location.path(), '', { ...state, sideRound: round.id });
  }

  private historyState(): HistoryState | null {
    return this.location.getState() as HistoryState | null;
  }
}
