import { Injectable, inject } from '@angular/core';
import { LIMITS, PackPuzzle } from '../../../engine/packs/pack';
import { photosIn } from '../../../engine/packs/photos';
import { isMostlyLatin } from '../../../engine/rebus/letters';
import { photoRebus } from '../../../engine/rebus/notation';
import { plainWords } from '../../../engine/rebus/words';
import { photoFaultWords } from '../../../words/photos';
import { counted } from '../../../words/wording';
import { PacksService, wasMade } from '../../data/packs/packs.service';
import { WaitingPhoto } from '../../data/packs/unsaved';
import { PhotosService } from '../../data/photos/photos.service';
import { LanguageGuessService } from '../language-guess.service';
import { describeOutcome } from '../outcomes';
import { UnsavedService } from '../unsaved.service';

export const PHOTO_PACK_NAME = 'My photos';

interface Saving {
  readonly message: string;
  /** The index of the photo that stands in the way. */
  readonly row?: number;
  /** The id of a new pack. */
  readonly madePack?: string;
}

/** Photos that are stored but in no pack yet. A place is a pack's id, or '' for a new pack. */
@Injectable({ providedIn: 'root' })
export class WaitingPhotosService {
  private readonly photos = inject(PhotosService);
  private readonly packs = inject(PacksService);
  private readonly languages = inject(LanguageGuessService);
  private readonly unsaved = inject(UnsavedService);

  at(place: string): readonly WaitingPhoto[] {
    return this.unsaved.at(place).photos ?? [];
  }

  /** Gives the cause if it is refused. */
  async add(place: string, file: File): Promise<string | undefined> {
    const pack = this.packs.find(place);
    if (this.at(place).length + (pack ? photosIn(pack).length : 0) >= LIMITS.photos)
      return `A pack holds at most ${LIMITS.photos} photos.`;
    const added = await this.photos.add(file);
    if ('refused' in added) return photoFaultWords(added);
    this.keep(place, [...this.at(place), { id: added.id, answer: '', description: '' }]);
    return undefined;
  }

  change(place: string, id: string, change: Partial<WaitingPhoto>): void {
    this.keep(
      place,
      this.at(place).map((photo) => (photo.id === id ? { ...photo, ...change } : photo)),
    );
    if (change.id) this.photos.release([id]);
  }

  remove(place: string, id: string): void {
    this.keep(
      place,
      this.at(place).filter((photo) => photo.id !== id),
    );
    this.photos.release([id]);
  }

  /** All of them or none. */
  async save(place: string): Promise<Saving> {
    const waiting = this.at(place);
    const obstacle = await this.prepare(waiting);
    if (obstacle) return obstacle;
    const puzzles = waiting.map(entryOf);
    const name = this.unsaved.at(place).photosName?.trim() || PHOTO_PACK_NAME;
    // Answers are mostly names, and a José in the family does not make a pack Spanish.
    const answers = puzzles.map(({ answer }) => answer);
    const language = isMostlyLatin(answers.join(' '))
      ? undefined
      : await this.languages.of(answers);
    // Another tab may have saved them meanwhile.
    if (!this.at(place).length) return { message: '' };
    const { id, outcome } = place
      ? { id: '', outcome: this.packs.addMissing(place, { puzzles, prizes: [] }) }
      : this.packs.create({ name, puzzles, language });
    const message = describeOutcome(outcome, `Added ${counted(puzzles.length, 'photo')}.`);
    if (!wasMade(outcome)) return { message };
    const saved = waiting.map((photo) => photo.id);
    this.keep(
      place,
      this.at(place).filter((photo) => !saved.includes(photo.id)),
    );
    return { message, madePack: id };
  }

  /** Stores the descriptions, or says what stands in the way. */
  private async prepare(waiting: readonly WaitingPhoto[]): Promise<Saving | undefined> {
    const missing = await this.photos.missing(waiting.map(({ id }) => id));
    for (const [row, { id, answer }] of waiting.entries()) {
      const photo = `Photo ${row + 1}`;
      if (missing.includes(id))
        return {
          row,
          message: `${photo} is no longer in this browser. Remove it, and add it again.`,
        };
      if (plainWords(answer).length === 0)
        return { row, message: `${photo} needs an answer, with a letter or a digit in it.` };
    }
    for (const { id, description } of waiting) {
      const fault = await this.photos.describe(id, description.trim());
      if (fault) return { message: photoFaultWords(fault) };
    }
    return undefined;
  }

  private keep(place: string, photos: readonly WaitingPhoto[]): void {
    this.unsaved.keep(
      place,
      photos.length ? { photos } : { photos: undefined, photosName: undefined },
    );
  }
}

function entryOf({ id, answer }: WaitingPhoto): PackPuzzle {
  return { answer: answer.trim(), rebus: photoRebus(id), category: '', accepted: [] };
}
