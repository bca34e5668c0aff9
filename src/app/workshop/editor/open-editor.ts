import { inject } from '@angular/core';
import { Router } from '@angular/router';
import { PackPuzzle } from '../../../engine/packs/pack';
import { DraftService } from './draft.service';

/** Gives a way to open a pack's entry in the rebus editor. Needs an injection context. */
export function injectRebusEditor(): (pack: string, puzzle: PackPuzzle) => void {
  const [draft, router] = [inject(DraftService), inject(Router)];
  return (pack, puzzle) => {
    draft.edit(pack, puzzle);
    void router.navigate(['/workshop'], { queryParams: { have: 'phrase' } });
  };
}
