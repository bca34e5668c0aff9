import fc from 'fast-check';
import { FILLING, defaultCrop, dragged, placement } from './crop';

describe('a crop', () => {
  const [landscape, portrait] = [
    { width: 4000, height: 3000 },
    { width: 3000, height: 4000 },
  ];

  for (const [width, height] of [
    [4, 3],
    [3, 2],
    [16, 9],
    [1, 1],
  ]) {
    it(`fills the wall with a picture of ${width}:${height}, unasked`, () => {
      expect(defaultCrop({ width, height })).toEqual(FILLING);
    });
  }

  it('shows a portrait from top to bottom, unasked', () => {
    expect(placement(defaultCrop(portrait), portrait).height).toBeCloseTo(1);
  });

  it('shows a panorama from end to end, unasked', () => {
    const panorama = { width: 9000, height: 2000 };
    expect(placement(defaultCrop(panorama), panorama).width).toBeCloseTo(1);
  });

  it('moves the picture as far as it is dragged', () => {
    const before = { ...FILLING, zoom: 2 };
    const after = dragged(before, landscape, 0.1, 0);
    expect(placement(after, landscape).x - placement(before, landscape).x).toBeCloseTo(0.1);
  });

  it('never leaves a gap at one side while it hides the other', () => {
    const share = fc.double({ min: -2, max: 6, noNaN: true });
    const side = fc.integer({ min: 1, max: 9000 });
    const crops = fc.record({ x: share, y: share, zoom: share });
    fc.assert(
      fc.property(crops, fc.record({ width: side, height: side }), (crop, size) => {
        const { x, y, width, height } = placement(crop, size);
        expect(Math.min(x * (1 - x - width), y * (1 - y - height))).toBeGreaterThan(-1e-6);
      }),
    );
  });
});
