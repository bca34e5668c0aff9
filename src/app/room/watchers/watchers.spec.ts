import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { Subject } from 'rxjs';
import { RoomNews } from '../../../engine/room/crowd/news';
import { RoomRequest } from '../../../engine/room/protocol';
import { OwnGuessing, Quickest } from '../../../engine/room/watchers/guessing-view';
import { EMPTY_STAGE } from '../../concentration/wall/scene';
import { WallDirector } from '../../concentration/wall/wall-director';
import { RoomConnection } from '../connection/room-connection';
import { RoomService } from '../connection/room.service';
import { RoomSound } from '../room-sound';
import { QuickestComponent } from './quickest.component';
import { WatcherDeskComponent } from './watcher-desk.component';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [QuickestComponent, WatcherDeskComponent],
  template: '<app-watcher-desk /><app-quickest />',
})
class PhoneComponent {}

const FRESH: OwnGuessing = {
  game: 'one',
  made: 0,
  left: 20,
  verdict: null,
  backAt: 0,
  closed: null,
  place: null,
};
const QUICKEST: Quickest = { count: 7, named: [{ member: 4, name: '<b>Di</b>', closed: 24 }] };

describe('a watcher’s phone', () => {
  const scene = signal(EMPTY_STAGE);
  let news: Subject<RoomNews>;
  let updates: Subject<object>;
  let sent: RoomRequest[];
  let page: HTMLElement;

  const box = () => page.querySelector<HTMLInputElement>('[aria-label="Your answer"]');
  const solve = () => page.querySelector<HTMLElement>('[data-solve]');

  function tell(own: Partial<OwnGuessing>) {
    news.next({ guessing: { ...FRESH, ...own } });
    TestBed.tick();
  }

  function hear(move: number, quickest?: Quickest) {
    updates.next({ move, game: { quickest }, pieces: {}, pictures: [] });
    TestBed.tick();
  }

  function end(finale: 'parade' | null) {
    scene.set({ ...EMPTY_STAGE, outcome: 'won', finale });
    hear(9, QUICKEST);
  }

  beforeEach(() => {
    [news, updates, sent] = [new Subject(), new Subject(), []];
    scene.set(EMPTY_STAGE);
    const insist = async (request: RoomRequest) => ({ move: sent.push(request) });
    TestBed.configureTestingModule({
      providers: [
        RoomService,
        { provide: RoomConnection, useValue: { news, updates, insist, welcome: () => null } },
        { provide: WallDirector, useValue: { scene } },
        { provide: RoomSound, useValue: { play: () => undefined } },
      ],
    });
    const fixture = TestBed.createComponent(PhoneComponent);
    fixture.autoDetectChanges();
    page = fixture.nativeElement;
    page.addEventListener('submit', (event) => event.preventDefault());
    hear(5);
    tell({});
  });

  it('sends a guess that follows its own last, and keeps none of it on show', async () => {
    tell({ made: 2 });
    solve()!.click();
    box()!.value = 'beeline';
    solve()!.click();
    await Promise.resolve();
    const intent = { type: 'guess', text: 'beeline' } as const;
    expect(sent).toEqual([{ type: 'guess', game: 'one', after: 2, intent }]);
    expect(box()!.value).toBe('');
  });

  it('keeps the box open after a close guess', () => {
    solve()!.click();
    tell({ made: 1, left: 19, verdict: 'close' });
    expect(page.textContent).toContain('Close!');
    expect(document.activeElement).toBe(box());
  });

  it('shuts the box after a wrong guess, until the players have moved on', () => {
    solve()!.click();
    tell({ made: 1, left: 19, verdict: 'wrong', backAt: 9 });
    expect(document.activeElement).toBe(solve());
    hear(8);
    expect(page.textContent).toContain('Try again after 1 move.');
    solve()!.click();
    expect(box()).toBeNull();
    hear(9);
    solve()!.click();
    expect(box()).not.toBeNull();
  });

  it('offers no more guesses once it has the answer', () => {
    tell({ made: 1, left: 0, verdict: 'right', closed: 22 });
    expect(page.textContent).toContain('You have it');
    expect(solve()).toBeNull();
  });

  it('names nobody during the finale', () => {
    end('parade');
    expect(page.textContent).toBe('');
  });

  it('names the quickest after it, and says how its own watcher did', () => {
    tell({ made: 1, left: 0, verdict: 'right', closed: 22, place: 5 });
    end(null);
    expect(page.textContent).toContain('7 watchers had it');
    expect(page.querySelector('li')!.textContent).toContain('<b>Di</b> with 24 closed');
    expect(page.textContent).toContain('You were 5th, with 22 squares closed.');
  });
});
