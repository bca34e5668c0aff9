import { Car } from '../../../../engine/rounds/car/cars';
import { scenery } from './vista';

// Side views facing right, 120 by 72, with the road at y = 64.
const INK = '#1d1626';
const GLASS = '#c9efff';
const CHROME = '#e4e8ee';
const LAMP = '#ffe680';

const shape = (fill: string, path: string): string => `<path fill="${fill}" d="${path}"/>`;

const line = (stroke: string, width: number, path: string): string =>
  `<path fill="none" stroke="${stroke}" stroke-width="${width}" d="${path}"/>`;

const disc = (fill: string, x: number, y: number, radius: number): string =>
  `<circle fill="${fill}" cx="${x}" cy="${y}" r="${radius}"/>`;

const shine = (path: string): string => line('#fff9', 1.8, path);

const wheel = (x: number, radius: number, hub = CHROME): string =>
  disc('#2c2733', x, 64 - radius, radius) +
  disc(hub, x, 64 - radius, radius * 0.58) +
  disc('#8d93a1', x, 64 - radius, radius * 0.2);

function drawing(...parts: readonly string[]): string {
  return scenery(
    '0 0 120 72',
    `<ellipse cx="60" cy="65" rx="54" ry="3.5" opacity=".22"/><g stroke="${INK}" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round">${parts.join('')}</g>`,
  );
}

export const CAR_PICTURES: Readonly<Record<Car, string>> = {
  bubble: drawing(
    shape('#ff74b4', 'M24 55C18 34 34 9 62 9s38 24 35 40q-1 7-8 7Z'),
    shape(GLASS, 'M36 33q6-16 22-18v18ZM64 15q18 2 24 18H64Z'),
    line('#fff', 3, 'M27 40h60'),
    disc(LAMP, 93, 41, 4),
    shape(CHROME, 'M19 50h10v5H19ZM91 50h10v5H91Z'),
    wheel(41, 8.5, '#fff'),
    wheel(79, 8.5, '#fff'),
  ),
  buggy: drawing(
    line(INK, 3.5, 'M28 36l9-22h28l15 22M50 14v24'),
    line(INK, 1.5, 'M17 33 13 6'),
    shape('#ff6a1a', 'M13 5l15 4-14 6Z'),
    shape('#7a4a2b', 'M52 26q6-1 8 16h-9Z'),
    shape('#ffc914', 'M8 36q18-10 36-2 6 8 20 7t16-8q22-3 33 10l-10 2-30 8H46L14 43Z'),
    shine('M86 36q10-1 17 3'),
    disc('#fff', 99, 30, 4),
    wheel(29, 14, '#ff6a1a'),
    wheel(92, 11, '#ff6a1a'),
  ),
  pickup: drawing(
    shape('#f0c36a', 'M12 22h18v12H12ZM30 26h16v8H30Z'),
    shape('#2f9e44', 'M5 32h46V17q0-4 4-4h20q4 0 6 4l7 14 21 2q5 1 5 7v14H5Z'),
    shape(GLASS, 'M57 18h18l7 13H57Z'),
    line(INK, 1.2, 'M51 32v21M57 37h5'),
    shine('M9 37h37M89 36l16 1'),
    shape('#1c7430', 'M11 54a16 16 0 0 1 32 0ZM76 54a16 16 0 0 1 32 0Z'),
    disc(LAMP, 112, 39, 3),
    shape(CHROME, 'M109 50h8v5h-8ZM3 50h7v5H3Z'),
    wheel(27, 10.5),
    wheel(92, 10.5),
  ),
  camper: drawing(
    shape('#ff8f3c', 'M22 8q34-10 70 0-36 4-70 0Z'),
    shape('#fffaf0', 'M9 36V22q0-10 10-10h74q9 0 12 9l5 15Z'),
    shape('#14b8b8', 'M9 35h101q3 10 1 20H9Z'),
    shape(GLASS, 'M16 18h17v12H16ZM38 18h17v12H38ZM60 18h17v12H60ZM83 18h14l5 12H83Z'),
    line(INK, 1.2, 'M58 35v19M80 35v10M62 40h4'),
    shine('M13 40h40'),
    disc(LAMP, 108, 42, 3.4),
    shape(CHROME, 'M104 51h11v5h-11ZM5 51h11v5H5Z'),
    wheel(31, 9.5, '#fff'),
    wheel(89, 9.5, '#fff'),
  ),
  hotRod: drawing(
    shape(CHROME, 'M76 33v-9l3-3h12v7h-4v5Z'),
    shape('#8a35d6', 'M8 50q0-15 18-17l3-14q1-3 5-3h24q4 0 5 4l3 12h37q4 0 4 5v17H12Z'),
    shape(GLASS, 'M36 22h21l2 9H34Z'),
    '<path fill="#ffb01f" stroke="none" d="M105 35H82l7 4-27-1 14 5-24 2 26 3-6 3h33Z"/>',
    shine('M14 41q3-4 10-5'),
    disc(LAMP, 109, 37, 3.4),
    wheel(29, 14, '#fff'),
    wheel(102, 9, '#fff'),
  ),
  roadster: drawing(
    shape(GLASS, 'M64 36l-4-15 4-1 13 16Z'),
    shape('#f3d9a8', 'M38 37l-2-11q6-4 9 1l3 10Z'),
    shape('#e5232b', 'M5 49q0-16 24-16l15 4h18q10-4 26-3 22 2 28 14l-2 7H8Z'),
    shine('M12 41q6-5 17-4M78 38q16-1 26 4'),
    line(INK, 1.2, 'M46 38q0 13 6 13h14l2-14M51 42h4'),
    disc(LAMP, 110, 45, 2.8),
    shape(CHROME, 'M108 51h9v4h-9ZM3 51h9v4H3Z'),
    wheel(28, 10.5),
    wheel(91, 10.5),
  ),
  limo: drawing(
    shape('#33374a', 'M3 54V41q0-3 4-3h7l8-12h63l11 12 18 2q3 1 3 4v11Z'),
    shape(GLASS, 'M20 38l5-9h11v9ZM39 29h14v9H39ZM56 29h14v9H56ZM73 29h10l8 9H73Z'),
    line('#f3d383', 1.8, 'M6 44h104'),
    line(INK, 1.2, 'M98 38V24'),
    shape('#f3d383', 'M98 23h-9l3 3-3 3h9Z'),
    disc(LAMP, 114, 45, 2.4),
    shape(CHROME, 'M110 52h8v4h-8ZM2 52h8v4H2Z'),
    wheel(21, 8, '#fff'),
    wheel(100, 8, '#fff'),
  ),
  racer: drawing(
    shape('#123f9e', 'M9 26h8l5 18h-9ZM102 54h16v5h-16Z'),
    shape('#1f6bff', 'M3 19l23 2v7H5Z'),
    disc('#ffd21f', 58, 33, 7),
    shape(INK, 'M59 30h6v4h-6Z'),
    shape('#1f6bff', 'M11 44l25-8 8-12h6v14h18l6-3q26 4 42 17l-2 4H12Z'),
    shine('M75 39q10 1 16 4'),
    disc('#fff', 59, 47, 6.5),
    line(INK, 1.8, 'M56 44h6l-4 7'),
    wheel(27, 12, '#ffd21f'),
    wheel(92, 10, '#ffd21f'),
  ),
};
