import { range, sum } from '../../../engine/numbers';
import { CardFace, layTable, turnCard } from '../../../engine/side-games/card-table';
import { Faces, Mode, deal } from '../../../engine/side-games/twist';
import { OUTLINES, RED, drawn, inked } from './art/shapes';
import { MODES, SPIN } from './modes';

const SIDE = 48;
/** The share of their pixels in which two pictures from different sets must differ. */
const LEAST_DIFFERENCE = 0.005;
/** A turned picture has no small detail to go by, so it must differ much more. */
const LEAST_TURNED_DIFFERENCE = 0.15;

/** What a player takes a card to mean, worked out from its label and never from its value. */
function meaning(mode: Mode, { label }: CardFace) {
  if (mode.id === 'fibonacci') return String(sum(label.split(' plus ').map(Number)));
  const words = label.replace('the word ', '').split(/,? /);
  return words.sort().join(' ');
}

const pictures = new Map<string, Uint8ClampedArray>();

/** In greys, as a player who sees no colours would have it. */
async function pixels(address: string) {
  if (!pictures.has(address)) {
    const image = Object.assign(new Image(), { src: address });
    await image.decode();
    const canvas = new OffscreenCanvas(SIDE, SIDE).getContext('2d')!;
    canvas.fillStyle = '#fff';
    canvas.fillRect(0, 0, SIDE, SIDE);
    canvas.filter = 'grayscale(1)';
    canvas.drawImage(image, 0, 0, SIDE, SIDE);
    pictures.set(
      address,
      canvas.getImageData(0, 0, SIDE, SIDE).data.filter((_, index) => index % 4 === 0),
    );
  }
  return pictures.get(address)!;
}

async function lookAlike(mode: Mode, one: CardFace, other: CardFace) {
  const [image, otherImage] = [one, other].map(
    ({ image, picture }) => image ?? (picture && `library/pictures/${picture}.svg`),
  );
  if (!image || !otherImage) return one.text === other.text;
  const [first, second] = [await pixels(image), await pixels(otherImage)];
  const differing = first.filter((grey, index) => Math.abs(grey - second[index]) > 40).length;
  return differing / SIDE ** 2 < (mode.id === 'spin' ? LEAST_TURNED_DIFFERENCE : LEAST_DIFFERENCE);
}

describe('the modes of Twist', () => {
  it('have these levels', () => {
    const shapes = MODES.map(({ id, levels }) =>
      [id, ...levels.map(({ sets, size }) => `${sets}×${size}`)].join(' '),
    );
    expect(shapes).toEqual([
      'classic 4×2 8×2 8×3',
      'spin 6×2 5×3 4×4',
      'namicon 4×2 8×2 5×4',
      'chromatic 4×2 8×2 8×3',
      'twisted 4×2 8×2 5×3',
      'fibonacci 4×2 8×2 6×3',
      'games 8×2 12×2 12×2',
    ]);
  });

  it('would be refused a symbol that looks the same when turned', async () => {
    const [upright, turned] = [0, 180].map((angle) => ({
      label: 'diamond',
      image: drawn(`<g transform="rotate(${angle} 50 50)">${inked(OUTLINES.diamond, RED)}</g>`),
    }));
    expect(await lookAlike(SPIN, upright, turned)).toBeTrue();
  });

  for (const mode of MODES) {
    it(`${mode.id} gives a true example`, () => {
      const meanings = (faces: Faces) => new Set(faces.map((face) => meaning(mode, face)));
      expect(meanings(mode.example.good)).toHaveSize(1);
      expect(meanings(mode.example.bad)).toHaveSize(2);
    });

    for (const level of mode.levels) {
      describe(`${mode.id}, level ${level.number},`, () => {
        const deals = range(100).map((seed) => deal(mode, level, String(seed)));

        it('deals complete sets, and perfect play scores 10 a card', () => {
          for (const cards of deals) {
            const sets = [...new Set(cards.map(({ value }) => value))].map((value) =>
              range(cards.length).filter((place) => cards[place].value === value),
            );
            expect(sets.map((set) => set.length)).toEqual(range(level.sets).map(() => level.size));
            const end = sets
              .flat()
              .reduce((table, place) => turnCard(table, place)!.table, layTable(cards));
            expect(end.score).toBe(10 * level.sets * level.size);
          }
        });

        it('matches cards exactly when they mean the same, and no two sets look alike', async () => {
          const faults = new Set<string>();
          const compared = new Set<string>();
          for (const cards of deals) {
            for (const [one, other] of cards.flatMap((card, place) =>
              cards.slice(0, place).map((earlier) => [card, earlier]),
            )) {
              const pair = `${one.face.label} / ${other.face.label}`;
              const matching = one.value === other.value;
              if (matching !== (meaning(mode, one.face) === meaning(mode, other.face)))
                faults.add(`meaning: ${pair}`);
              if (matching || compared.has(pair)) continue;
              compared.add(pair);
              if (await lookAlike(mode, one.face, other.face)) faults.add(`look: ${pair}`);
            }
          }
          expect([...faults]).toEqual([]);
        });

        it('labels a written card with what it says', () => {
          const mislabelled = deals
            .flat()
            .filter(
              ({ face }) =>
                !face.image &&
                !face.picture &&
                face.label.replace('the word ', '').replaceAll(' plus ', '+') !== face.text,
            );
          expect(mislabelled).toEqual([]);
        });
      });
    }
  }
});
