import { Injectable, computed, effect, inject, signal, untracked } from '@angular/core';
import { firstValueFrom, timer } from 'rxjs';
import { Pack } from '../../../engine/packs/pack';
import { photosIn } from '../../../engine/packs/photos';
import { layOut } from '../../../engine/rebus/art/layout';
import { photosBehind, readRebus } from '../../../engine/rebus/notation';
import { Subject, photoCopiedIn, subjectsOf } from '../../../engine/room/photos/held-photos';
import { photoParts } from '../../../engine/room/photos/photo-parts';
import { PhotoPart } from '../../../engine/room/protocol';
import { RoomRefusal } from '../../../engine/room/refusals';
import { photoFaultWords } from '../../../words/photos';
import { roomRefusalWords } from '../../../words/rooms';
import { LibraryService } from '../../data/library/library.service';
import { TileGrade } from '../../data/photos/photo';
import { PhotosService } from '../../data/photos/photos.service';
import { RoomConnection } from '../connection/room-connection';
import { RoomService } from '../connection/room.service';
import { ShowChoice } from './show-choice';

/** A pixel for each of a 1080p screen's. Every device is sent every tile, so finer ones cost dear. */
const GRADE: TileGrade = { pixelsPerUnit: 1, quality: 0.76 };
/** Leaves a third of what a connection may send for the staff's other requests. */
const PARTS_A_SECOND = 20;
/** Milliseconds. */
const RETRY_AFTER = 2000;

type SentPack = Pack & { readonly id: string };

/** Sends the room the photos that it lacks of this device's chosen pack, once that is agreed to. */
@Injectable()
export class PhotoUpload {
  private readonly room = inject(RoomService);
  private readonly connection = inject(RoomConnection);
  private readonly choice = inject(ShowChoice);
  private readonly library = inject(LibraryService);
  private readonly photos = inject(PhotosService);
  /** An edition, so that photos which are added later are asked about too. */
  private readonly agreedTo = signal<string | null>(null);
  private partsSent = 0;
  private secondOver: Promise<unknown> = Promise.resolve();

  /** This device's pack, while the room has its words and awaits its photos. */
  private readonly pack = computed(() => {
    const [own, lobby] = [this.choice.ownPack(), this.room.lobby()];
    const isThere = lobby?.packs.some(({ edition }) => edition === own?.edition);
    return isThere && lobby?.awaitsPhotos && lobby.pack === own?.id ? own : undefined;
  });

  /** How many photos this device has to send. Zero if they are another's to send. */
  readonly count = computed(() => {
    const pack = this.pack();
    return pack ? photosIn(pack).length : 0;
  });
  readonly isSending = computed(() => this.pack()?.edition === this.agreedTo());
  /** From 0 to 1. */
  readonly progress = signal(0);
  readonly fault = signal('');

  constructor() {
    effect((onCleanup) => {
      const pack = this.pack();
      if (!pack || !this.isSending()) return;
      const sending = new AbortController();
      onCleanup(() => sending.abort());
      untracked(() => void this.send(pack, sending.signal));
    });
    effect(() => {
      this.pack();
      this.fault.set('');
    });
  }

  agree(): void {
    this.fault.set('');
    this.progress.set(0);
    this.agreedTo.set(this.pack()?.edition ?? null);
  }

  decline(): void {
    this.agreedTo.set(null);
    this.choice.choosePack(null);
  }

  /** After a break in the line or the server's store, it goes on from what had arrived. */
  private async send(pack: SentPack, stop: AbortSignal): Promise<void> {
    try {
      let refusal = await this.sendMissing(pack, stop);
      while (refusal && willPass(refusal)) {
        await firstValueFrom(timer(RETRY_AFTER));
        refusal = await this.sendMissing(pack, stop);
      }
      if (refusal) throw new Error(roomRefusalWords(refusal));
    } catch (error) {
      if (stop.aborted) return;
      this.agreedTo.set(null);
      this.fault.set((error as Error).message);
    }
  }

  private async sendMissing(pack: SentPack, stop: AbortSignal): Promise<RoomRefusal | null> {
    stop.throwIfAborted();
    const reply = await this.connection.askNow({ type: 'missing-photos', pack: pack.id });
    if ('refused' in reply) return reply;
    const [subjects, { missing = [] }] = [subjectsOf(pack), reply];
    for (const [done, place] of missing.entries()) {
      stop.throwIfAborted();
      this.progress.set(1 - (missing.length - done) / subjects.length);
      const subject = subjects[place];
      for (const part of photoParts({ pack: pack.id, subject, ...(await this.cut(subject)) })) {
        await this.keepPace();
        stop.throwIfAborted();
        const answer = await this.connection.askNow({ type: 'photo-part', part });
        if ('refused' in answer && answer.cause !== 'stale') return answer;
      }
    }
    return null;
  }

  /** Rejects with a sentence if a photo is not in this browser. */
  private async cut(subject: Subject): Promise<Pick<PhotoPart, 'jpegs' | 'descriptions'>> {
    const copied = photoCopiedIn(subject);
    if (copied) {
      const copy = await this.photos.smallCopy(copied);
      if (!copy) throw new Error(photoFaultWords({ refused: 'photo-gone' }));
      return { jpegs: [copy.jpeg], descriptions: { [copied]: copy.description } };
    }
    const layout = layOut(readRebus(subject), await this.library.lettering());
    const { tiles = [], pictures } = await this.photos.withPhotos(
      { layout, pictures: new Map() },
      GRADE,
    );
    return {
      jpegs: tiles.map(({ jpeg }) => jpeg),
      descriptions: Object.fromEntries(
        photosBehind(subject).map((photo) => [photo, pictures.get(photo)?.title ?? '']),
      ),
    };
  }

  /** By the second and not by the part, since a hidden tab gets only one timer a second. */
  private async keepPace(): Promise<void> {
    if (this.partsSent++ % PARTS_A_SECOND) return;
    await this.secondOver;
    this.secondOver = firstValueFrom(timer(1000));
  }
}

function willPass({ refused, cause }: RoomRefusal): boolean {
  return cause === 'unsaved' || cause === 'unknown' || refused === 'many-messages';
}
