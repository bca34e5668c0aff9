import { inject } from '@angular/core';
import { sightsInWhole } from '../../../../engine/rebus/art/describe';
import { renderRebus } from '../../../../engine/rebus/art/render';
import { photoAlone } from '../../../../engine/rebus/notation';
import { photoFaultWords } from '../../../../words/photos';
import { wholeRebusWords } from '../../../../words/pieces';
import { LibraryService } from '../../../data/library/library.service';
import { svgAddress } from '../../../shared/svg-address';
import { SheetPicture } from './sheet';

/** Draws rebuses and photos for paper: on white, whatever the look. Needs an injection context. */
export function injectSheetPictures(): (
  notations: readonly string[],
) => Promise<Map<string, SheetPicture>> {
  const library = inject(LibraryService);
  const smallPhoto = async (id: string): Promise<SheetPicture> => {
    const copy = await (await library.photos()).smallCopy(id);
    if (!copy) throw new Error(photoFaultWords({ refused: 'photo-gone' }));
    const address = `data:image/jpeg;base64,${copy.jpeg}`;
    return { address, description: copy.description || 'A photo' };
  };
  const drawn = async (notation: string): Promise<SheetPicture> => {
    const art = await library.artwork(notation);
    const address = svgAddress(renderRebus(art, false, 'classic', '#fff'));
    const description = wholeRebusWords(sightsInWhole(art.layout, art.pictures));
    return { address, description };
  };
  return async (notations) => {
    const entries = [...new Set(notations)].map(async (notation) => {
      // A photo by itself may fill the page, and then its small copy would not do.
      const photo = notations.length > 1 && photoAlone(notation);
      return [notation, await (photo ? smallPhoto(photo) : drawn(notation))] as const;
    });
    return new Map(await Promise.all(entries));
  };
}
