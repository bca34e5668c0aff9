import { TestBed } from '@angular/core/testing';
import { MemoryStorage } from '../../testing/memory-storage';
import sample from '../../testing/stored/rooms-1.json';
import { writeBackup } from './backup/backup-file';
import { BackupService } from './backup/backup.service';
import { ROOM_PLACES, RoomPlace, mergePlaces } from './room-places';
import { BROWSER_STORAGE, LocalStorageService } from './storage/local-storage.service';

describe('the rooms that a browser has been in', () => {
  const [place] = sample.data as RoomPlace[];

  beforeEach(() => {
    const storage = new MemoryStorage();
    storage.put('rooms', sample.data, sample.version);
    TestBed.configureTestingModule({
      providers: [{ provide: BROWSER_STORAGE, useValue: () => storage }],
    });
  });

  it('open from version 1', () => {
    expect(TestBed.inject(LocalStorageService).read(ROOM_PLACES)).toEqual([place]);
  });

  it('leave no token in a backup', () => {
    const file = writeBackup(TestBed.inject(BackupService).gather(), new Date());
    expect(file).not.toContain(place.token);
  });

  it('hold the opener’s place and a guest’s in one room apart', () => {
    const opener: RoomPlace = { ...place, role: 'opener' };
    expect(mergePlaces([opener], [place])).toEqual([opener, place]);
  });
});
