import { TestBed } from '@angular/core/testing';
import { photoPath } from '../../../engine/packs/photo-zip';
import { photosIn } from '../../../engine/packs/photos';
import { lookAt, plain } from '../../../testing/images';
import { TestApp } from '../../../testing/test-app';
import {
  addPhoto,
  fillPhotoStorage,
  packOfPhotos,
  storedPhoto,
  storedPhotoIds,
} from '../../../testing/test-photos';
import { unzipped, zipped } from '../../../testing/zips';
import { PacksService } from '../packs/packs.service';
import { BackupFilesService, Exported } from './backup-files.service';

describe('a backup with photos', () => {
  const app = TestApp.forEachSpec();
  const packs = () => TestBed.inject(PacksService).all();
  const message = () =>
    app
      .all('app-backup > [role]')
      .map((line) => line.textContent)
      .join('');
  let red: string;
  let blue: string;
  let files: Record<string, Uint8Array>;

  async function importFile(file: File) {
    const transfer = new DataTransfer();
    transfer.items.add(file);
    const picker = app.find<HTMLInputElement>('app-backup [type="file"]');
    picker.files = transfer.files;
    picker.dispatchEvent(new Event('change'));
    await app.until(message);
    return message();
  }

  beforeEach(async () => {
    await app.load('/records');
    [red, blue] = [await addPhoto(await plain('red'), 'Red'), await addPhoto(await plain('blue'))];
    packOfPhotos(red, blue);
    const { file } = (await TestBed.inject(BackupFilesService).export(new Date())) as Exported;
    files = await unzipped(file);
  });

  it('changes nothing in the browser that it came from', async () => {
    expect(await importFile(zipped(files))).toBe('Nothing new was imported.');
  });

  it('keeps both packs, each with its own photo, if an id names two photos', async () => {
    await importFile(zipped({ ...files, [photoPath(red)]: await plain('green') }));
    const firsts = packs().map(async (pack) => lookAt((await storedPhoto(photosIn(pack)[0])).jpeg));
    expect((await Promise.all(firsts)).map(({ quarters }) => quarters[0])).toEqual([
      'red',
      'green',
    ]);
  });

  describe('in another browser', () => {
    beforeEach(async () => {
      Object.assign(app, new TestApp());
      await app.load('/records');
    });

    it('brings the packs, the photos and their descriptions', async () => {
      expect(await importFile(zipped(files))).toBe('Imported: packs and 2 photos.');
      expect((await storedPhoto(red)).description).toBe('Red');
    });

    it('brings all but a damaged photo, and says so', async () => {
      const said = await importFile(zipped({ ...files, [photoPath(red)]: 'oops' }));
      expect(said).toContain('Imported: packs and 1 photo. Your packs still lack 1 photo.');
    });

    it('can bring its photos after its JSON came alone', async () => {
      const json = new File([files['backup.json'] as BlobPart], 'backup.json');
      expect(await importFile(json)).toContain('still lack 2 photos');
      expect(await importFile(zipped(files))).toBe('Imported: 2 photos.');
    });

    it('brings no pack if there is no room for a photo', async () => {
      fillPhotoStorage(1);
      expect(await importFile(zipped(files))).toMatch(/storage is full.*Nothing was changed/);
      expect(packs()).toEqual([]);
    });

    it('leaves no photo if there is no room for the packs', async () => {
      app.storage.full = true;
      expect(await importFile(zipped(files))).toMatch(/storage is full.*Nothing was changed/);
      expect(await storedPhotoIds()).toEqual([]);
    });
  });
});
