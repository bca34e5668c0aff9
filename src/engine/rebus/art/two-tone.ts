export const MAROON = '#5a0f2b';
export const PINK = '#ffc9da';

const DARKEST = [74, 8, 34];
const LIGHTEST = [255, 226, 235];
const COLOUR = /(?<=(?:fill|stroke|color)=")#(?:[\da-f]{6}|[\da-f]{3})(?=")/gi;

/**
 * Repaints a picture in shades of pink on maroon. The shapes are recoloured, not filtered, because
 * some browsers rasterise a filtered image coarsely.
 */
export function inTwoTones(shapes: string): string {
  const levels = (shapes.match(COLOUR) ?? []).map(lightness);
  // Stretching a picture's own range keeps the detail that only hue showed.
  const low = Math.min(0.45, ...levels) * 0.8;
  const high = Math.max(0.6, ...levels);
  const toned = shapes.replace(COLOUR, (hex) => tone((lightness(hex) - low) / (high - low)));
  // A pink rim keeps dark things from sinking into the maroon.
  const rim = shapes.replace(/ (?:id|stroke-width)="[^"]*"| (fill|stroke)="(?!none)[^"]*"/g, '');
  return (
    `<g fill="${PINK}" stroke="${PINK}" stroke-width="3.5" stroke-linejoin="round">${rim}</g>` +
    `<g fill="${tone(0)}">${toned}</g>`
  );
}

function lightness(hex: string): number {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16));
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

function tone(level: number): string {
  const [red, green, blue] = DARKEST.map((dark, index) => dark + (LIGHTEST[index] - dark) * level);
  // Green lags, so that the middle tones are rose and not grey.
  return `rgb(${[red + 90 * level * (1 - level), green - 70 * level * (1 - level), blue].map(Math.round).join()})`;
}
