// A pack of photos whose every JPEG says which it is, and a way to read them off the wire.
import { Pack } from '../../../src/engine/packs/pack';
import { Box, overlap, squareBoxes, Shape } from '../../../src/engine/rebus/art/grid';
import { photoRebus } from '../../../src/engine/rebus/notation';
import { photoCopiedIn, subjectsOf } from '../../../src/engine/room/photos/held-photos';
import { photoParts } from '../../../src/engine/room/photos/photo-parts';
import { PhotoPart } from '../../../src/engine/room/protocol';
import { segment } from '../../../src/testing/image-bytes';
import { RoomClient, Show } from '../../rooms/client';
import { accepted } from '../../rooms/party';
import { libraryKit } from '../../rooms/server';

export const [BABY, GRAN, TOWER, BOAT, CAKE] = ['baby', 'gran', 'tower', 'boat', 'cake'].map(
  (word) => word.padEnd(16, '0'),
);

export const DESCRIPTIONS = {
  [BABY]: 'Quimby’s first bath',
  [GRAN]: 'Grandma in a red hat',
  [TOWER]: 'An iron tower',
  [BOAT]: 'Our narrowboat',
  [CAKE]: 'Three tiers, with candles',
};

const entry = (answer: string, rebus: string) => ({ answer, rebus, category: '', accepted: [] });

/** The baby is behind the first wall, and is a prize too. */
export const ALBUM: Pack = {
  name: 'Album',
  puzzles: [
    entry('Uncle Quimby', photoRebus(BABY)),
    entry('Grandma’s beeline', `[grandma@${GRAN}]+s [bee]+line`),
    entry('Paris', photoRebus(TOWER)),
    entry('Narrowboat', photoRebus(BOAT)),
  ],
  prizes: [
    { name: 'A cake', cents: 12_00, photo: CAKE },
    { name: 'A cuddle', cents: 1_00, photo: BABY },
  ],
};

/** It has a JPEG's headers, which are all that a server reads, and a label in place of pixels. */
export function labelledJpeg(label: string, side = 2, notes: Iterable<number> = []) {
  const size = [side >> 8, side & 255];
  return Buffer.concat([
    Buffer.from([0xff, 0xd8, ...notes]),
    segment(0xc0, [8, ...size, ...size, 1, 1, 0x11, 0]),
    segment(0xda, [1, 1, 0, 0, 63, 0]),
    Buffer.from(`<${label}>`),
    Buffer.from([0xff, 0xd9]),
  ]).toString('base64');
}

const tileLabel = (rebus: string, { x, y }: Box) => `${rebus} at ${x},${y}`;

/** The labels of a rebus's tiles: of those that show through any of these squares, if it says. */
export function tilesOf(rebus: string, open?: { shape: Shape; squares: readonly number[] }) {
  const boxes = open?.squares.map((square) => squareBoxes(open.shape)[square - 1]);
  // A seam of a wall of three columns is rounded to a whole unit.
  const shows = (tile: Box) => boxes?.some((box) => overlap(box, tile) > tile.height / 2) ?? true;
  return libraryKit()
    .tileBoxes(rebus)
    .filter(shows)
    .map((box) => tileLabel(rebus, box))
    .sort();
}

/** `padding` makes each JPEG so many bytes longer. */
export function partsFor(pack: string, subject: string, padding = 0): PhotoPart[] {
  const labels = photoCopiedIn(subject)
    ? [subject]
    : libraryKit()
        .tileBoxes(subject)
        .map((box) => tileLabel(subject, box));
  const jpegs = labels.map((label) => labelledJpeg(label + ' '.repeat(padding)));
  return photoParts({ pack, subject, jpegs, descriptions: DESCRIPTIONS });
}

/** Gives the pack's id in the room. */
export async function choose(tv: RoomClient, show: Show = {}) {
  accepted(await tv.choose({ pack: ALBUM, ordered: true, ...show }));
  return tv.lobby!.pack!;
}

export async function upload(tv: RoomClient, pack = ALBUM, padding = 0) {
  const id = tv.lobby!.pack!;
  const { missing } = accepted(await tv.request({ type: 'missing-photos', pack: id }));
  for (const part of missing!.flatMap((place) => partsFor(id, subjectsOf(pack)[place], padding))) {
    const answer = await tv.request({ type: 'photo-part', part });
    if (!('refused' in answer && answer.cause === 'stale')) accepted(answer);
  }
}

/** Records every byte that a device is sent from now on. */
export class Wire {
  text = '';

  constructor(readonly client: RoomClient) {
    client.socket.io.engine.on('data', (frame) => (this.text += `${frame}\n`));
  }

  /** Of every JPEG, in whatever message it came. */
  get labels() {
    const jpegs = this.text.match(/\/9j\/[\w+/=]+/g) ?? [];
    return jpegs.map((jpeg) => /<(.*?) *>/.exec(Buffer.from(jpeg, 'base64').toString())![1]).sort();
  }

  tiles(rebus: string) {
    return this.labels.filter((label) => label.startsWith(`${rebus} at `));
  }

  get copies() {
    return this.labels.flatMap((label) => photoCopiedIn(label) ?? []);
  }
}
