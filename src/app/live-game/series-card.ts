import { Signal, computed, effect, inject } from '@angular/core';
import { AnswerCard, cardToCodes, numberOf } from '../../engine/packs/links/answer-card';
import { markOf } from '../../engine/packs/play/pack-run';
import { drawnPuzzles } from '../../engine/packs/play/playable';
import { seededRandom } from '../../engine/random';
import { linkQuery } from '../data/games/game-link';
import { SavedShow } from '../data/games/saved-show';
import { PAIRINGS, Pairing } from '../data/host-desk';
import { LocalStorageService, injectStore } from '../data/storage/local-storage.service';
import { freshId } from '../shared/seeds';
import { findPack } from './playable-pack';

const PAIRINGS_KEPT = 50;

/** The one answer card of a series that is played in this browser. Needs an injection context. */
export class SeriesCard {
  private readonly storage = inject(LocalStorageService);
  private readonly pairings = injectStore(PAIRINGS);
  private readonly pairing = computed(() => {
    const game = this.game();
    const series = game && seriesOf(game);
    return this.pairings.value().find((pairing) => pairing.series === series);
  });

  /** What the host types into the card. Empty until the card has been shown. */
  readonly number = computed(() => {
    const [pairing, puzzle] = [this.pairing(), this.puzzle()];
    return pairing && puzzle ? numberOf(pairing.key, puzzle) : '';
  });

  constructor(
    private readonly game: Signal<SavedShow | undefined>,
    private readonly puzzle: Signal<AnswerCard | null>,
  ) {
    // A link that starts afresh gets a new key, so no number is seen twice and old cards are void.
    effect(() => {
      const [game, pairing] = [this.game(), this.pairing()];
      if (!game || !pairing || belongsTo(game, pairing)) return;
      this.pairings.update((all) => all.filter(({ series }) => series !== pairing.series));
    });
  }

  /** Gives the card's codes, and starts the stage showing numbers. None until there is a puzzle. */
  pair(): string[] {
    const game = this.game();
    if (!game || !this.puzzle()) return [];
    // The card must still hold if the show goes back from a tie-break to the game before it.
    const { id: gameId, gamesBefore } = game.tied ?? game;
    const pairing = this.pairing() ?? {
      series: seriesOf(game),
      key: freshId(),
      gameId,
      gamesBefore,
    };
    this.pairings.update((all) =>
      [pairing, ...all.filter(({ series }) => series !== pairing.series)].slice(0, PAIRINGS_KEPT),
    );
    return cardToCodes(pairing.key, this.ownPuzzles(game));
  }

  /** The pack's, and the one on the wall if it has left the pack since it was dealt. */
  private ownPuzzles({ link, puzzle }: SavedShow): readonly AnswerCard[] {
    if (link.pack === undefined && link.shared === undefined) return [];
    const found = findPack(link, this.storage);
    const puzzles = found.ok ? drawnPuzzles(found.pack) : [];
    const hasLeft = puzzle && !puzzles.map(markOf).includes(markOf(puzzle));
    return hasLeft ? [...puzzles, puzzle] : puzzles;
  }
}

function seriesOf({ link }: SavedShow): number {
  return seededRandom(JSON.stringify(linkQuery(link))).below(2 ** 31);
}

function belongsTo(game: SavedShow, { gameId, gamesBefore }: Pairing): boolean {
  return game.id === gameId || game.gamesBefore > gamesBefore;
}
