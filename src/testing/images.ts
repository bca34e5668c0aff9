// Pictures that a browser draws for the specs, and ways to look at what became of them.
import { fromBase64 } from '@exodus/bytes/base64.js';

const COLOURS = {
  red: [255, 0, 0],
  green: [0, 255, 0],
  blue: [0, 0, 255],
  yellow: [255, 255, 0],
  white: [255, 255, 255],
  black: [0, 0, 0],
};

type Colour = keyof typeof COLOURS;

/** In reading order. */
export const QUARTERS: Colour[] = ['red', 'green', 'blue', 'yellow'];

/** A quarter that is null is transparent. */
export async function picture(
  width = 400,
  height = 360,
  quarters: (Colour | null)[] = QUARTERS,
  type = 'image/jpeg',
) {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d')!;
  quarters.forEach((colour, at) => {
    context.fillStyle = colour ? `rgb(${COLOURS[colour]})` : 'transparent';
    context.fillRect(((at % 2) * width) / 2, at < 2 ? 0 : height / 2, width / 2, height / 2);
  });
  return new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer());
}

export const plain = (colour: Colour) => picture(400, 360, [colour, colour, colour, colour]);

/** Takes bytes, Base64 or a `data:` address. Places are in shares of the picture. */
export async function lookAt(image: Uint8Array | string) {
  const bytes = typeof image === 'string' ? fromBase64(image.replace(/^.*,/, '')) : image;
  const bitmap = await createImageBitmap(new Blob([bytes as BlobPart]));
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.drawImage(bitmap, 0, 0);
  const rgbAt = (x: number, y: number) => [
    ...context.getImageData(x * (width - 1), y * (height - 1), 1, 1).data.slice(0, 3),
  ];
  const colourAt = (x: number, y: number) =>
    Object.entries(COLOURS).find(([, rgb]) =>
      rgbAt(x, y).every((level, at) => Math.abs(level - rgb[at]) < 40),
    )?.[0] ?? 'mixed';
  const quarters = [0.3, 0.7].flatMap((y) => [0.3, 0.7].map((x) => colourAt(x, y)));
  return { width, height, rgbAt, colourAt, quarters };
}
