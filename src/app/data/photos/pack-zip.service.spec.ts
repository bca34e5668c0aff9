import { TestBed } from '@angular/core/testing';
import { strFromU8 } from 'fflate';
import { packToJson } from '../../../engine/packs/files/export-pack';
import { Pack } from '../../../engine/packs/pack';
import { PhotoFault } from '../../../engine/packs/photo-faults';
import { photoPath } from '../../../engine/packs/photo-zip';
import { LOCATION, SVG, asFromACamera, holdsText, pngClaiming } from '../../../testing/image-bytes';
import { QUARTERS, lookAt, picture, plain } from '../../../testing/images';
import { TestApp } from '../../../testing/test-app';
import {
  addPhoto,
  fillPhotoStorage,
  photoPuzzle,
  storedPhoto,
  storedPhotoIds,
} from '../../../testing/test-photos';
import { Files, unzipped, zipBomb, zipped, zippedByMacOs } from '../../../testing/zips';
import { photoFaultWords } from '../../../words/photos';
import { OpenedPack, PackZipService } from './pack-zip.service';
import { PhotosService } from './photos.service';

describe('a pack with photos, as a zip', () => {
  const app = TestApp.forEachSpec();
  const zips = () => TestBed.inject(PackZipService);
  const open = async (file: File) => (await zips().open(file)) as OpenedPack;
  let face: string;
  let prize: string;
  let pack: Pack;
  let files: Record<string, Uint8Array>;

  beforeEach(async () => {
    await app.load('/');
    face = await addPhoto(asFromACamera(await picture(1600, 900)), 'A flag');
    prize = await addPhoto(await plain('blue'));
    pack = {
      name: 'Family',
      puzzles: [photoPuzzle(face)],
      prizes: [{ name: 'A hug', cents: 1, photo: prize }],
    };
    files = await unzipped((await zips().write(pack)) as Blob);
  });

  it('holds the pack, the descriptions and the cropped photos, and nothing else', () => {
    expect(Object.keys(files)).toEqual([
      'pack.json',
      'photos.json',
      photoPath(face),
      photoPath(prize),
    ]);
    expect(strFromU8(files['pack.json'])).toBe(packToJson(pack));
  });

  it('holds no location', () => {
    expect(Object.values(files).filter((file) => holdsText(file, LOCATION))).toEqual([]);
  });

  it('adds no photo to the browser that it came from', async () => {
    expect(await open(zipped(files))).toEqual({ json: packToJson(pack), photos: [face, prize] });
    expect((await storedPhotoIds()).length).toBe(2);
  });

  it('overwrites no other photo that has the same id, however often it is opened', async () => {
    const forged = zipped({ ...files, [photoPath(face)]: await plain('green') });
    const { json, photos } = await open(forged);
    expect((await lookAt((await storedPhoto(face)).jpeg)).quarters).toEqual(QUARTERS);
    expect((await lookAt((await storedPhoto(photos[0])).jpeg)).quarters[0]).toBe('green');
    expect(json).toBe(packToJson({ ...pack, puzzles: [photoPuzzle(photos[0])] }));
    expect((await open(forged)).photos).toEqual(photos);
  });

  describe('in another browser', () => {
    beforeEach(() => TestBed.inject(PhotosService).eraseAll());

    it('gives each photo byte for byte, with its description, though macOS zipped it again', async () => {
      await open(zippedByMacOs(files));
      const { jpeg, description } = await storedPhoto(face);
      expect(strFromU8(jpeg, true) === strFromU8(files[photoPath(face)], true)).toBeTrue();
      expect(description).toBe('A flag');
    });

    it('keeps no location that was put into it', async () => {
      await open(zipped({ ...files, [photoPath(face)]: asFromACamera(files[photoPath(face)]) }));
      expect(holdsText((await storedPhoto(face)).jpeg, LOCATION)).toBeFalse();
    });

    const withLast = (photo: Files[string]) => zipped({ ...files, [photoPath(prize)]: photo });
    const refusals: [string, () => File, string][] = [
      ['a photo is cut off', () => withLast(files[photoPath(prize)].slice(0, -99)), 'is cut off'],
      ['a photo is an SVG', () => withLast(SVG), 'SVG'],
      ['a photo claims a billion pixels', () => withLast(pngClaiming(4e4, 25e3)), 'megapixels'],
      [
        'it unpacks to gigabytes',
        () => zipBomb('more.bin', undefined, files),
        'unpacks to far more',
      ],
      ['it is cut off', () => new File([zipped(files).slice(0, -99)], 'a.zip'), 'zip is cut off'],
      ['storage fills half way', () => (fillPhotoStorage(1), zipped(files)), 'storage is full'],
    ];
    for (const [cause, make, words] of refusals) {
      it(`stores nothing if ${cause}`, async () => {
        expect(photoFaultWords((await zips().open(make())) as PhotoFault)).toContain(words);
        expect(await storedPhotoIds()).toEqual([]);
      });
    }
  });

  it('leaves a damaged spreadsheet to the reader of spreadsheets', async () => {
    expect(await zips().open(new File([zipped(files).slice(0, -99)], 'Words.xlsx'))).toBeNull();
  });
});
