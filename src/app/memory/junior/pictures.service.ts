import { Injectable, inject } from '@angular/core';
import { THEMES, ThemeId } from '../../../engine/side-games/junior';
import { Card } from '../../../engine/side-games/table';
import { LibraryService } from '../../data/library/library.service';
import { svgAddress } from '../../shared/svg-address';
import { CardFace } from '../cards/card-face';

/** Holds whole pictures in memory, so that no card turns up blank while its picture downloads. */
@Injectable({ providedIn: 'root' })
export class PicturesService {
  private readonly library = inject(LibraryService);

  /** One card for each picture of the theme, or null if any could not be fetched. */
  load(theme: ThemeId): Promise<Card<CardFace>[] | null> {
    return Promise.all(THEMES[theme].words.map((word) => this.card(word))).catch(() => null);
  }

  private async card(word: string): Promise<Card<CardFace>> {
    const image = await this.library.picture(word).then(decodedAddress);
    return { value: word, face: { label: word, image } };
  }
}

async function decodedAddress(svg: string): Promise<string> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  return image.src;
}
