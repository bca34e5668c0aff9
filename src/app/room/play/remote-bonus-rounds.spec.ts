import { TestBed } from '@angular/core/testing';
import { NEVER, firstValueFrom } from 'rxjs';
import { RoomService } from '../connection/room.service';
import { RemoteDoublePlay } from './remote-bonus-rounds';
import { RemoteHost } from './remote-host';

describe('a room’s Double Play with a host', () => {
  async function offersVerdicts(isHost: boolean) {
    const bonus = { kind: 'double-play', view: { hosted: true } };
    const room = { latest: () => ({ bonus }), updates: NEVER, isHost: () => isHost };
    TestBed.configureTestingModule({
      providers: [
        RemoteDoublePlay,
        { provide: RoomService, useValue: room },
        { provide: RemoteHost, useValue: {} },
      ],
    });
    return (await firstValueFrom(TestBed.inject(RemoteDoublePlay).updates)).view?.hosted;
  }

  it('is ruled on from the host’s device', async () => {
    expect(await offersVerdicts(true)).toBeTrue();
  });

  it('is not ruled on from the player’s', async () => {
    expect(await offersVerdicts(false)).toBeFalse();
  });
});
