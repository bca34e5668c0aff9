import { EnvironmentInjector, createEnvironmentInjector } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { PUZZLE, TIDY, dealOf } from '../../../testing/deals';
import { TestApp } from '../../../testing/test-app';
import { addPhoto, packOfPhotos, photoPuzzle, storedPhotoIds } from '../../../testing/test-photos';
import { savedGame } from '../../../testing/test-wall';
import { DRAFT } from '../draft';
import { SavedGamesService } from '../games/saved-games.service';
import { PacksService } from '../packs/packs.service';
import { PACKS } from '../packs/stored-packs';
import { LocalStorageService } from '../storage/local-storage.service';
import { PhotoHolds } from './photo-holds';
import { PhotosService } from './photos.service';

describe('a stored photo', () => {
  const app = TestApp.forEachSpec();
  const packs = () => TestBed.inject(PacksService);
  let photo: string;
  let pack: string;

  /** Whether it is still there once a sweep has taken a photo that nothing uses. */
  async function survivesASweep() {
    const bait = await addPhoto();
    TestBed.inject(PhotosService).release([bait]);
    await untilGone(bait);
    return (await storedPhotoIds()).includes(photo);
  }

  async function untilGone(id: string) {
    let ids = [id];
    await app.until(() => {
      void storedPhotoIds().then((stored) => (ids = stored));
      return !ids.includes(id);
    });
    return ids;
  }

  function deleteThePack() {
    packs().deletePack(pack);
    packs().forgetDeleted();
  }

  /** Its own holds and Undo, on the same storage. */
  const packsInOtherTab = () =>
    createEnvironmentInjector([PhotoHolds, PacksService], TestBed.inject(EnvironmentInjector)).get(
      PacksService,
    );

  beforeEach(async () => {
    await app.load('/workshop/packs');
    photo = await addPhoto();
    pack = packOfPhotos(photo);
  });

  it('stays while its pack’s deletion can be undone', async () => {
    packs().deletePack(pack);
    expect(await survivesASweep()).toBeTrue();
  });

  it('stays once the deletion is undone', async () => {
    packs().deletePuzzle(pack, packs().find(pack)!.puzzles[0]);
    packs().undoDelete();
    expect(await survivesASweep()).toBeTrue();
  });

  it('goes when Undo goes', async () => {
    deleteThePack();
    expect(await untilGone(photo)).toEqual([]);
  });

  it('goes when its puzzle is given another', async () => {
    const other = await addPhoto();
    packs().savePuzzle(pack, photoPuzzle(other), packs().find(pack)!.puzzles[0]);
    expect(await untilGone(photo)).toEqual([other]);
  });

  it('goes at Home after a reload has taken Undo away', async () => {
    packs().deletePack(pack);
    window.dispatchEvent(new PageTransitionEvent('pagehide'));
    await app.load('/');
    expect(await untilGone(photo)).toEqual([]);
  });

  it('stays while another tab can undo', async () => {
    packsInOtherTab().deletePack(pack);
    expect(await survivesASweep()).toBeTrue();
  });

  it('stays for a week after a crash, and then goes', async () => {
    packs().deletePack(pack);
    await app.load('/workshop/packs');
    app.wait(6 * 24 * 3_600_000);
    expect(await survivesASweep()).toBeTrue();
    app.wait(2 * 24 * 3_600_000);
    expect(await survivesASweep()).toBeFalse();
  });

  it('stays while another pack has it as a prize', async () => {
    packs().create({ prizes: [{ name: 'A hug', cents: 1, photo }] });
    deleteThePack();
    expect(await survivesASweep()).toBeTrue();
  });

  it('stays while a half-typed draft names it', async () => {
    TestBed.inject(LocalStorageService).update(DRAFT, (draft) => ({
      ...draft,
      rebus: `[gran@${photo}+`,
    }));
    deleteThePack();
    expect(await survivesASweep()).toBeTrue();
  });

  it('stays while packs from a newer version name it', async () => {
    app.fromOtherTab('packs', { pictures: [photo] }, PACKS.version + 1);
    expect(await survivesASweep()).toBeTrue();
  });

  it('stays while a saved game has it, and goes with that game', async () => {
    const game = savedGame(
      dealOf(TIDY),
      { pack },
      { puzzle: { ...PUZZLE, ...photoPuzzle(photo) } },
    );
    TestBed.inject(SavedGamesService).save(game);
    deleteThePack();
    expect(await survivesASweep()).toBeTrue();
    TestBed.inject(SavedGamesService).discard(game.link);
    expect(await untilGone(photo)).toEqual([]);
  });

  it('that could not be saved in a pack waits for another try, and goes if that is given up', async () => {
    photo = await addPhoto();
    app.storage.full = true;
    expect(packs().savePuzzle(pack, photoPuzzle(photo))).toBe('full');
    expect(await survivesASweep()).toBeTrue();
    TestBed.inject(PhotosService).release([photo]);
    expect((await untilGone(photo)).length).toBe(1);
  });

  it('goes with Erase everything', async () => {
    await addPhoto();
    await app.go('/records');
    app.press('Erase everything');
    app.press('Yes, erase');
    await app.until(() => app.text.includes('Everything has been erased.'));
    expect(await storedPhotoIds()).toEqual([]);
    expect([...app.storage.items.keys()]).toEqual([]);
  });
});
