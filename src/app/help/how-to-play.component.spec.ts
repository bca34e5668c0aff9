import { SHOW_RULESETS } from '../../engine/rounds/wall/rulesets/rulesets';
import lineup from '../../testing/stored/lineup-2.json';
import { Studio } from '../../testing/studio';
import { squaresOf } from './ruleset-guide';

describe('How to play', () => {
  const studio = Studio.forEachSpec();
  const squares = () => studio.all('.squares b').map(({ textContent }) => textContent);

  async function openAt(url: string) {
    await studio.load(url);
    studio.press('How to play');
    await studio.until(() => studio.all('.squares img').length);
  }

  it('has words for every square of every ruleset', () => {
    expect(SHOW_RULESETS.flatMap(squaresOf).filter(({ text }) => !text)).toEqual([]);
  });

  it('opens on Home at the rules that Play would start', async () => {
    studio.storage.put('lineup', lineup.data, 2);
    await openAt('/');
    expect(squares()).toEqual(['Wild Card', 'Red Take', 'Green Take', 'Cashpot']);
    expect(studio.text).toContain('Q and P for two seats, or Q, Z, P and M in turn for more');
  });

  it('opens in a game at its rules, whatever was chosen last', async () => {
    studio.storage.put('lineup', lineup.data, 2);
    await openAt('/play?player=Ann');
    expect(squares()).toEqual(['Wild Card', 'Take One Gift', 'Forfeit One Gift']);
  });

  it('turns from the rules in play to others', async () => {
    await openAt('/play?player=Ann&rules=1987');
    expect(squares()).toContain('Cashpot');
    studio.click('dialog [value="1973"]');
    expect(squares()).toEqual(['Wild Card', 'Take One Gift', 'Free Look', 'Bonus Number']);
    expect(studio.text).toContain('four different prizes show themselves');
  });
});
