import { signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { SeatMark } from '../../../engine/show/crowd/crowd-view';
import { SettingsService } from '../../data/settings.service';
import { LiveCrowd } from './live-crowd';
import { RaceWallsComponent } from './race-walls.component';
import { SmallWalls } from './small-walls';

describe('everyone’s walls in a Race', () => {
  function show() {
    const shown = spyOn(SmallWalls.prototype, 'show');
    const marks = signal(new Map<number, SeatMark>([[1, [1, 0, 0, 0]]]));
    const members = signal(new Map([[1, { id: 1, name: 'Ann' }]]));
    const look = signal('classic');
    TestBed.configureTestingModule({
      providers: [
        { provide: LiveCrowd, useValue: { marks, members } },
        { provide: SettingsService, useValue: { look } },
      ],
    });
    const { componentRef } = TestBed.createComponent(RaceWallsComponent);
    componentRef.setInput('shape', { columns: 4, rows: 3 });
    TestBed.tick();
    return { marks, look, latest: () => shown.calls.mostRecent() };
  }

  it('shows a move on the walls that are there', () => {
    const { marks, latest } = show();
    const walls = latest().object;
    marks.set(new Map([[1, [1, 0, 3, 0]]]));
    TestBed.tick();
    expect(latest().args[0]).toBe(marks());
    expect(latest().object).toBe(walls);
  });

  it('draws them afresh in another look', () => {
    const { look, latest } = show();
    const walls = latest().object;
    look.set('syndicated');
    TestBed.tick();
    expect(latest().object).not.toBe(walls);
  });
});
