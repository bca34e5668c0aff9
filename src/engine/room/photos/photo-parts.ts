// Photos on their way to a room. A server reads each JPEG's headers, and never decodes one.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { checkImage } from '../../files/images/check-image';
import { bareJpeg } from '../../files/images/jpeg';
import { sum } from '../../numbers';
import { Box, CANVAS } from '../../rebus/art/grid';
import { RoomKit } from '../kit';
import { PhotoPart, ROOM_LIMITS } from '../protocol';
import { RoomRefusal, STALE } from '../refusals';
import { Choices, packWith } from '../set-up';
import {
  HeldPhotos,
  PhotoEntry,
  Pixels,
  WHOLE_COPY,
  photoCopiedIn,
  placeOf,
  subjectsOf,
} from './held-photos';
import { photosBehind } from '../../rebus/notation';

/** Small enough for a slow line to carry before it is taken for dead. */
const PART_BYTES = 150_000;

/** The JPEGs of one subject, in as many messages as they need. */
export function photoParts({ jpegs, ...whole }: Omit<PhotoPart, 'from'>): PhotoPart[] {
  const parts: PhotoPart[] = [];
  let bytes = Infinity;
  for (const [from, jpeg] of jpegs.entries()) {
    bytes += jpeg.length;
    if (bytes > PART_BYTES) {
      parts.push({ ...whole, from, jpegs: [] });
      bytes = jpeg.length;
    }
    parts[parts.length - 1].jpegs.push(jpeg);
  }
  return parts;
}

/** A part that brings nothing new is stale, so photos that are sent again cost no space. */
export function entryForPhotoPart(
  room: Choices & HeldPhotos,
  { pack: id, subject, from, jpegs, descriptions: given }: PhotoPart,
  kit: RoomKit,
): (PhotoEntry & { readonly attachment: string }) | RoomRefusal {
  const pack = packWith(room, id);
  if (!pack || !subjectsOf(pack).includes(subject)) return { refused: 'stray-photo' };
  const copied = photoCopiedIn(subject);
  const boxes: readonly Box[] = copied ? [{ x: 0, y: 0, ...CANVAS }] : kit.tileBoxes(subject);
  const { held: had = 0, bytes: used = 0 } = room.photos.get(subject) ?? {};
  const held = from + jpegs.length;
  if (held > boxes.length || from > had) return { refused: 'stray-photo' };
  if (held <= had) return STALE;

  const fresh = jpegs.slice(had - from).map((jpeg, at) => ({ jpeg, box: boxes[had + at] }));
  const bytes = sum(fresh.map(({ jpeg }) => jpeg.length));
  const { puzzlePhotoBytes, photoBytes } = ROOM_LIMITS;
  if (used + bytes > puzzlePhotoBytes) return { refused: 'heavy-photo', most: puzzlePhotoBytes };
  if (room.photoBytes + bytes > photoBytes) {
    return { refused: 'no-space-for-photos', most: photoBytes };
  }
  for (const { jpeg, box } of fresh) {
    const fault = jpegFault(jpeg, box);
    if (fault) return fault;
  }

  const pixels: Pixels = Object.fromEntries(
    fresh.map(({ jpeg, box }) => [copied ? WHOLE_COPY : placeOf(box), jpeg]),
  );
  const photos = copied ? [copied] : photosBehind(subject);
  const descriptions = Object.fromEntries(photos.map((photo) => [photo, given[photo] ?? '']));
  const entry = { subject, held, size: boxes.length, bytes, descriptions };
  return { type: 'photo-part', ...entry, attachment: JSON.stringify(pixels) };
}

/** One that claims a huge size could stop every phone that drew it. */
function jpegFault(base64: string, box: Box): RoomRefusal | null {
  const bytes = bytesOf(base64);
  const bare = bareJpeg(bytes);
  if (!bare) return { refused: 'not-a-jpeg' };
  if (bare.length !== bytes.length) return { refused: 'photo-metadata' };
  const image = checkImage(bytes);
  if ('refused' in image && image.refused !== 'many-pixels') return { refused: 'not-a-jpeg' };
  const fits = (pixels: number, units: number): boolean =>
    pixels <= ROOM_LIMITS.pixelsPerUnit * (units + 1);
  return 'width' in image && fits(image.width, box.width) && fits(image.height, box.height)
    ? null
    : { refused: 'oversized-photo' };
}

/** None unless it is strictly Base64, since a device puts the text into an SVG as it is. */
function bytesOf(base64: string): Uint8Array {
  try {
    return fromBase64(base64);
  } catch {
    return new Uint8Array();
  }
}
