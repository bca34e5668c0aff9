import { additionsTo } from '../../../engine/packs/additions';
import { Pack, languageOf } from '../../../engine/packs/pack';
import { PacksService, SaveOutcome, wasMade } from '../../data/packs/packs.service';
import { describeAdditions, describeOutcome, puzzlesAndPrizes } from '../outcomes';

export interface Stored {
  readonly message: string;
  /** Whether all that was read is now in storage. */
  readonly whole: boolean;
  /** The id of a new pack. */
  readonly madePack?: string;
}

/** As a new pack, or into the one given. An empty pack takes the language of what comes into it. */
export function storeImported(packs: PacksService, imported: Pack, into?: string): Stored {
  const { puzzles, prizes } = imported;
  const contents = puzzlesAndPrizes(puzzles.length, prizes.length);
  if (!contents) return { message: 'Nothing was imported.', whole: false };
  if (!into) {
    const { id, outcome } = packs.create(imported);
    const madePack = wasMade(outcome) ? id : undefined;
    return { ...stored(outcome, `Made a pack of ${contents}.`), madePack };
  }
  const pack = packs.find(into);
  if (!pack) return stored('pack-gone', '');
  const additions = additionsTo(pack, { puzzles, prizes });
  const outcome = packs.addMissing(into, { puzzles, prizes });
  if (wasMade(outcome) && !pack.puzzles.length) packs.setLanguage(into, languageOf(imported));
  const unfitted = additions.puzzles.unfitted + additions.prizes.unfitted;
  return stored(outcome, describeAdditions(additions), unfitted === 0);
}

/** The counts are worth having even when the pack lasts only for this visit. */
function stored(outcome: SaveOutcome, counts: string, allFitted = true): Stored {
  const message = `${wasMade(outcome) ? counts : ''} ${describeOutcome(outcome)}`.trim();
  return { message, whole: allFitted && outcome === 'saved' };
}
