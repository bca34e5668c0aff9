import { TestBed } from '@angular/core/testing';
import { Studio } from '../../../testing/studio';
import { Table } from '../../../testing/table';
import { LibraryService } from '../../data/library/library.service';

describe('choosing puzzles', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);
  const tick = (text: string) => {
    studio
      .all('label')
      .find((label) => label.textContent.includes(text))!
      .click();
    TestBed.tick();
  };

  async function openChooser() {
    await studio.load('/');
    studio.press('Players');
    await studio.until(() => studio.button('Choose puzzles'));
    studio.press('Choose puzzles');
    await studio.until(() => studio.text.includes('Places'));
  }

  it('deals only what was chosen, each once, and counts down what is unseen', async () => {
    await openChooser();
    const wanted = (await TestBed.inject(LibraryService).catalogue())
      .filter(({ category, difficulty }) => category === 'Places' && difficulty === 'easy')
      .map(({ id }) => id);
    studio.press('Clear all');
    expect(studio.text).toContain('No puzzle fits');
    ['Places', 'medium', 'hard'].forEach(tick);
    expect(studio.text).toContain(`${wanted.length} of ${wanted.length} left unseen`);

    const dealt: string[] = [];
    for (const id of wanted) {
      await studio.go(`/play?player=${id}`);
      await table.arrived();
      dealt.push(table.saved.puzzle.id);
    }
    expect(dealt).toEqual(jasmine.arrayWithExactContents(wanted));
    await openChooser();
    expect(studio.text).toContain(`You have seen all ${wanted.length}`);
  });
});
