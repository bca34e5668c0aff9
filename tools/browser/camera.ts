import { Browser } from 'playwright-core';
import { inFreshPage } from './fresh-page';

/** A JPEG of coloured specks, which take about as many bytes as a photo's detail does. */
export async function speckledJpeg(
  browser: Browser,
  width: number,
  height: number,
): Promise<Buffer> {
  const address = await inFreshPage(browser, {}, (page) =>
    page.evaluate(
      (size) => {
        const specks = new ImageData(size.width / 10, size.height / 10);
        specks.data.forEach(
          (_, at) => (specks.data[at] = at % 4 === 3 ? 255 : Math.random() * 256),
        );
        const small = new OffscreenCanvas(specks.width, specks.height);
        small.getContext('2d')?.putImageData(specks, 0, 0);
        const canvas = Object.assign(document.createElement('canvas'), size);
        canvas.getContext('2d')?.drawImage(small, 0, 0, size.width, size.height);
        return canvas.toDataURL('image/jpeg', 0.85);
      },
      { width, height },
    ),
  );
  return Buffer.from(address.slice(address.indexOf(',') + 1), 'base64');
}
