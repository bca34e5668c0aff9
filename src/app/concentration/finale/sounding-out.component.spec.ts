import { TestBed } from '@angular/core/testing';
import { Solution } from '../../../engine/rebus/secret-rebus';
import { FINALE } from '../../../engine/rounds/wall/finale';
import { TestApp } from '../../../testing/test-app';
import { SoundService } from '../../shared/sound/sound.service';
import { STAGE_IN_VIEW } from '../../shared/stage-in-view';
import { SoundingOutComponent } from './sounding-out.component';

const SOLUTION: Solution = {
  answer: 'Pantry',
  language: 'en-GB',
  meaningLanguage: 'en-US',
  clues: [
    { text: 'PAN', joined: false, box: { x: 0, y: 0, width: 9, height: 9 } },
    { text: 'TREE', joined: true, box: { x: 10, y: 0, width: 9, height: 9 } },
  ],
};
const LENGTH = 3 * FINALE.clue + FINALE.answer;

describe('sounding a rebus out', () => {
  const app = TestApp.forEachSpec();

  function show(finished: boolean) {
    const said: unknown[] = [];
    TestBed.configureTestingModule({
      providers: [
        { provide: SoundService, useValue: { say: (text: string) => said.push(text) } },
        { provide: STAGE_IN_VIEW, useValue: app.visible },
      ],
    });
    const { componentRef, nativeElement } = TestBed.createComponent(SoundingOutComponent);
    const inputs = { solution: SOLUTION, meaning: 'A room for food', finished };
    for (const [name, value] of Object.entries(inputs)) componentRef.setInput(name, value);
    app.page = nativeElement;
    TestBed.tick();
    return { said, componentRef, spotlights: componentRef.instance.spotlights };
  }

  const isShown = (selector: string) => getComputedStyle(app.find(selector)).opacity === '1';

  it('says each clue, then the answer, then the meaning', () => {
    const { said } = show(false);
    app.wait(LENGTH);
    expect(said).toEqual([
      'pan',
      'tree',
      [{ text: 'Pantry', language: 'en-GB' }],
      [{ text: 'A room for food', language: 'en-US' }],
    ]);
  });

  it('spotlights the clue in hand, and keeps the meaning back', () => {
    const { spotlights } = show(false);
    app.wait(2 * FINALE.clue);
    expect(spotlights()).toEqual([SOLUTION.clues[1].box]);
    expect(isShown('[data-meaning]')).toBeFalse();
  });

  it('does not start again for a new copy of the same solution', () => {
    const { spotlights, componentRef } = show(false);
    app.wait(2 * FINALE.clue);
    componentRef.setInput('solution', structuredClone(SOLUTION));
    TestBed.tick();
    expect(spotlights()).toEqual([SOLUTION.clues[1].box]);
  });

  it('can be shown finished, in silence', () => {
    const { said } = show(true);
    expect(isShown('[data-answer]')).toBeTrue();
    expect(isShown('[data-meaning]')).toBeTrue();
    app.wait(LENGTH);
    expect(said).toEqual([]);
  });
});
