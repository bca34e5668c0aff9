import { TestBed } from '@angular/core/testing';
import { fromBase64 } from '@exodus/bytes/base64.js';
import { openDB } from 'idb';
import { photosIn } from '../../../engine/packs/photos';
import { QUARTERS, lookAt } from '../../../testing/images';
import backupZip from '../../../testing/stored/backup-2.json';
import draft from '../../../testing/stored/draft-2.json';
import packZip from '../../../testing/stored/pack-zip-1.json';
import packs from '../../../testing/stored/packs-2.json';
import holds from '../../../testing/stored/photo-holds-1.json';
import records from '../../../testing/stored/photos-1.json';
import { TestApp } from '../../../testing/test-app';
import { storedPhoto, storedPhotoIds } from '../../../testing/test-photos';
import { BackupFilesService } from '../backup/backup-files.service';
import { DRAFT } from '../draft';
import { PacksService } from '../packs/packs.service';
import { PACKS } from '../packs/stored-packs';
import { StoredFormat, openStored } from '../storage/stored-format';
import { OpenedPack, PackZipService } from './pack-zip.service';
import { PHOTO_HOLDS } from './photo-holds';
import { PhotosService } from './photos.service';

describe('the sample', () => {
  const app = TestApp.forEachSpec();
  const fileOf = ({ zip }: { zip: string }) => new File([fromBase64(zip) as BlobPart], 'a.zip');
  const FLAG = { quarters: QUARTERS, description: 'A flag' };

  async function seen(id: string) {
    const { jpeg, description } = await storedPhoto(id);
    return { quarters: (await lookAt(jpeg)).quarters, description };
  }

  const envelopes: [StoredFormat<unknown>, { version: number; data: unknown }][] = [
    [PACKS, packs],
    [DRAFT, draft],
    [PHOTO_HOLDS, holds],
  ];
  for (const [format, sample] of envelopes) {
    it(`of version ${sample.version} of ${format.name} opens whole`, () => {
      expect(openStored(format, sample)).toEqual({
        value: sample.data,
        setAside: [],
        foundDamage: false,
      });
    });
  }

  it('of a stored photo opens, with the picture that it was cropped from', async () => {
    await app.load('/');
    await storedPhotoIds();
    const database = await openDB(app.photoDatabase);
    for (const store of ['photos', 'uncropped'] as const)
      await database.add(
        store,
        { ...records[store], jpeg: fromBase64(records[store].jpeg) },
        records.id,
      );
    database.close();
    expect(await seen(records.id)).toEqual(FLAG);
    expect((await TestBed.inject(PhotosService).uncropped(records.id))?.width).toBe(400);
  });

  it('of a pack’s zip opens with its photo', async () => {
    await app.load('/');
    const { json } = (await TestBed.inject(PackZipService).open(fileOf(packZip))) as OpenedPack;
    expect(await seen(photosIn(JSON.parse(json))[0])).toEqual(FLAG);
  });

  it('of version 2 of a backup opens with its pack and its photo', async () => {
    await app.load('/');
    await TestBed.inject(BackupFilesService).import(fileOf(backupZip));
    expect(await seen(photosIn(TestBed.inject(PacksService).all()[0])[0])).toEqual(FLAG);
  });
});
