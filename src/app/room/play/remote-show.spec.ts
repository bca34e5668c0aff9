import { TestBed } from '@angular/core/testing';
import { Subject } from 'rxjs';
import { RoomUpdate } from '../../../engine/room/room-view';
import { RoomConnection } from '../connection/room-connection';
import { RoomService } from '../connection/room.service';
import { RemoteShow } from './remote-show';

describe('a room’s game, on a device that is slower than another', () => {
  let updates: Subject<RoomUpdate>;
  let game: RemoteShow;
  let shown: string[];
  let move: number;

  function hear(...types: string[]) {
    const view = {
      kind: 'wall',
      gameId: 'one',
      names: ['Ann'],
      squares: [],
      opening: [],
      speed: null,
    };
    const events = types.map((type) => ({ type }));
    updates.next({ move: move++, game: view, events, pieces: {}, pictures: [] } as never);
  }

  beforeEach(() => {
    jasmine.clock().install();
    [updates, shown, move] = [new Subject(), [], 1];
    const connection = {
      provide: RoomConnection,
      useValue: { updates, news: new Subject(), welcome: () => null },
    };
    TestBed.configureTestingModule({ providers: [connection, RoomService, RemoteShow] });
    game = TestBed.inject(RemoteShow);
    game.updates.subscribe(({ events }) => shown.push(...events.map(({ type }) => type)));
    hear();
    hear('missed');
  });
  afterEach(() => jasmine.clock().uninstall());

  it('keeps a miss up when the next call comes', () => {
    hear('called');
    expect(shown).toEqual(['missed']);
  });

  it('shows that call once the miss has been played out', () => {
    hear('called');
    game.caughtUp();
    expect(shown).toEqual(['missed', 'called']);
  });

  it('does not fall far behind while its stage is hidden', () => {
    hear('called');
    jasmine.clock().tick(4000);
    expect(shown).toEqual(['missed', 'called']);
  });

  it('lets a host’s Undo cut in', () => {
    hear('undone');
    expect(shown).toEqual(['missed', 'undone']);
  });
});
