import { drawingAddress } from '../../../shared/svg-address';
import { range } from '../../../../engine/numbers';

/** The address of a drawing that fills its box, standing on the bottom edge. */
export function scenery(viewBox: string, shapes: string): string {
  return drawingAddress(`viewBox="${viewBox}" preserveAspectRatio="xMidYMax slice"`, shapes);
}

/** What each row of squares shows, from the top. */
export const VISTA_ROWS = ['an evening sky', 'a sunset over the sea', 'a coast road'];

const FROND = 'M0 0Q60-62 150-4Q70-26 0 0Z';

function palm(x: number, scale: number, lean: 1 | -1): string {
  const half = [-48, -14, 22, 58]
    .map((angle) => `<path d="${FROND}" transform="rotate(${angle})"/>`)
    .join('');
  return `<g fill="#1c1038" transform="translate(${x} 850) scale(${scale * lean} ${scale})">
    <path d="M-13 0Q-6-200 44-352l10 3Q14-200 13 0Z"/>
    <g transform="translate(49 -350) rotate(10)">${half}<g transform="scale(-.9 .9)">${half}</g></g>
  </g>`;
}

const stars = range(46).map(
  (star) =>
    `<circle cx="${(star * 618 + star * star * 7) % 1000}" cy="${(star * star * 37) % 450}" r="${1.4 + (star % 3) * 0.8}"/>`,
);

const glints = range(7).map((row) => {
  const width = 290 - row * 34 + (row % 2) * 46;
  return `<rect x="${500 - width / 2}" y="${716 + row * 16}" width="${width}" height="6" rx="3"/>`;
});

/** A coast road at sunset. A wide board crops the top of the sky. */
export const VISTA = scenery(
  '0 0 1000 1000',
  `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#1b1658"/><stop offset=".42" stop-color="#63289a"/><stop offset=".7" stop-color="#e8488a"/><stop offset="1" stop-color="#ffb347"/></linearGradient>
  <linearGradient id="sun" x2="0" y2="1"><stop stop-color="#fffbd0"/><stop offset=".7" stop-color="#ffd04a"/></linearGradient>
  <linearGradient id="sea" x2="0" y2="1"><stop stop-color="#d9558f"/><stop offset="1" stop-color="#2f3f9e"/></linearGradient>
  <path fill="url(#sky)" d="M0 0h1000v712H0Z"/>
  <g fill="#fff" opacity=".8">${stars.join('')}</g>
  <g fill="#ffe9a8" opacity=".13"><circle cx="500" cy="650" r="310"/><circle cx="500" cy="650" r="240"/></g>
  <circle fill="url(#sun)" cx="500" cy="650" r="175"/>
  <path stroke="#ffc9c0" stroke-width="15" stroke-linecap="round" opacity=".6" d="M230 540h170m-110 20h150M620 490h150m-110 20h170M150 350h130m-80 20h140M690 250h140m-190 20h130"/>
  <path fill="#83308a" d="M0 600l90-34 100 74 60 8 90 64H0ZM1000 580l-110 50-60-14-150 96h320Z"/>
  <path fill="url(#sea)" d="M0 708h1000v140H0Z"/>
  <g fill="#ffe08a" opacity=".85">${glints.join('')}</g>
  ${palm(70, 1, 1)}${palm(175, 0.62, 1)}${palm(935, 0.92, -1)}
  <path stroke="#ffe6cf" stroke-width="34" stroke-dasharray="8 54" d="M0 836h1000"/>
  <path fill="#ffe6cf" d="M0 818h1000v9H0Z"/>
  <path fill="#4a3d6b" d="M0 848h1000v152H0Z"/>
  <path stroke="#f6c7a4" stroke-width="5" d="M0 860h1000"/>
  <path stroke="#ffd04a" stroke-width="9" stroke-dasharray="70 55" d="M27 966h1000"/>`,
);
