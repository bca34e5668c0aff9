import { BLUE, GREEN, INK, PURPLE, RED, YELLOW, dot, inked, stroked } from './symbols';

/** Drawings with an unmistakable top, so that every quarter turn looks different. */
export const UPRIGHT_THINGS = {
  umbrella:
    stroked('M50 5v78a10 10 0 0 1-20 0', INK, 6) +
    inked('M5 52C7 0 93 0 95 52q-15-11-30 0-15-11-30 0-15-11-30 0Z', PURPLE) +
    inked('M35 52q0-27 15-39 15 12 15 39-15-11-30 0Z', '#e3c8f7'),
  house:
    inked('M19 46h62v47H19Z', YELLOW) +
    inked('M50 6 95 48H5Z', RED) +
    inked('M39 93V72a11 11 0 0 1 22 0v21Z', BLUE),
  tree:
    inked('M41 72h18v23H41Z', '#9a5b28') +
    inked('M50 4 71 31H61L80 53H68L90 76H10L32 53H20L39 31H29Z', GREEN),
  sailboat:
    inked('M54 5 88 62H54Z', RED) +
    inked('M45 20V62H17Z', YELLOW) +
    inked('M5 70H95L78 93H22Z', BLUE),
  mushroom:
    inked('M39 52h22l6 33q0 9-17 9t-17-9Z', '#f2d9ac') +
    inked('M6 50C8-7 92-7 94 50q-44 14-88 0Z', RED) +
    dot(28, 38, 7, '#fff') +
    dot(50, 23, 7, '#fff') +
    dot(71, 39, 8, '#fff'),
};
