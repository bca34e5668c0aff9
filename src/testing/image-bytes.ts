// Files made byte by byte, with no browser.
import { strFromU8, strToU8 } from 'fflate';

export const joined = (...parts: ArrayLike<number>[]) =>
  Uint8Array.from(parts.flatMap((part) => Array.from(part)));

const ascii = (text: string) => strToU8(text, true);
const short = (value: number) => [value >> 8, value & 0xff];
const long = (value: number) => [...short(value >>> 16), ...short(value & 0xffff)];

export const segment = (marker: number, body: ArrayLike<number>) =>
  joined([0xff, marker], short(body.length + 2), body);

/** Every part of a JPEG but real pixels. */
export const jpegClaiming = (width: number, height: number) =>
  joined(
    [0xff, 0xd8],
    segment(0xc0, [8, ...short(height), ...short(width), 1, 1, 0x11, 0]),
    segment(0xda, [1, 1, 0, 0, 63, 0]),
    [1, 0xff, 0x00, 2, 0xff, 0xd0, 3],
    [0xff, 0xd9],
  );

const chunk = (name: string, body: number[]) =>
  joined(long(body.length), ascii(name), body, long(0));

export const pngClaiming = (width: number, height: number) =>
  joined(
    ascii('\x89PNG\r\n\x1a\n'),
    chunk('IHDR', [...long(width), ...long(height), 8, 2, 0, 0, 0]),
    chunk('IDAT', [1, 2, 3]),
    chunk('IEND', []),
  );

const box = (name: string, ...parts: ArrayLike<number>[]) => {
  const body = joined(...parts);
  return joined(long(body.length + 8), ascii(name), body);
};

/** A whole HEIC of 4032 × 3024, but for its pixels. */
export const HEIC = joined(
  box('ftyp', ascii('heic'), long(0), ascii('mif1')),
  box(
    'meta',
    long(0),
    box('pitm', long(0), short(1)),
    box(
      'iprp',
      box('ipco', box('ispe', long(0), long(4032), long(3024))),
      box('ipma', long(0), long(1), short(1), [1, 1]),
    ),
  ),
  box('mdat', new Array(20).fill(7)),
);

export const SVG = ascii('<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>');

/** Written in each place where a camera puts what it knows. */
export const LOCATION = '12 Acacia Avenue';

/** `orientation` 6 is a phone held upright, whose picture is stored on its side. */
export function asFromACamera(jpeg: Uint8Array, orientation = 1) {
  const field = (tag: number, type: number, count: number, value: number[]) =>
    joined(short(tag), short(type), long(count), value);
  const exif = joined(
    ascii('Exif\0\0MM\0*'),
    long(8),
    short(2),
    field(0x0112, 3, 1, [...short(orientation), 0, 0]),
    field(0x8825, 4, 1, long(38)),
    long(0),
    // The GPS directory, with the name of the area.
    short(1),
    field(0x001c, 7, LOCATION.length, long(56)),
    long(0),
    ascii(LOCATION),
    jpegClaiming(160, 120),
  );
  const head = joined(
    [0xff, 0xd8],
    segment(0xe1, exif),
    segment(0xe1, ascii(`http://ns.adobe.com/xap/1.0/\0<city>${LOCATION}</city>`)),
    segment(0xfe, ascii(LOCATION)),
  );
  const file = new Uint8Array(head.length + jpeg.length - 2 + LOCATION.length);
  file.set(head);
  file.set(jpeg.subarray(2), head.length);
  file.set(ascii(LOCATION), file.length - LOCATION.length);
  return file;
}

export const holdsText = (bytes: Uint8Array, text: string) => strFromU8(bytes, true).includes(text);
