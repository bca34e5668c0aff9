import { Studio } from '../../../testing/studio';
import { FETCH_LIBRARY_FILE } from './library.service';

/** Its rebus begins with [knot], and has no letter K. */
const LINK = '/play?player=Ann&puzzle=66';

describe('the library, on the stage', () => {
  const studio = Studio.forEachSpec();
  const fetchReal = async (path: string) => (await fetch(`library/${path}`)).text();
  const serve = (fetchFile: (path: string) => Promise<string>) =>
    (studio.providers = [{ provide: FETCH_LIBRARY_FILE, useValue: fetchFile }]);
  const pieces = () =>
    studio
      .all('[data-face="puzzle"]')
      .map((square) => square.getAttribute('aria-label'))
      .join('\n');

  async function uncoverRebus() {
    await studio.until(() => studio.phase === 'call');
    studio.press('Give up');
    studio.press('Yes, give up');
    await studio.until(() => {
      studio.wait(200);
      return studio.phase === 'over' && pieces().includes('part of');
    });
  }

  const MISSING_FILES = {
    'an error': () => Promise.reject(new Error('404')),
    'a page of its own': () => Promise.resolve('<!doctype html><title>Not found</title>'),
  };
  for (const [reply, missing] of Object.entries(MISSING_FILES)) {
    it(`spells out a saved game’s picture that has gone, where the host sends ${reply}`, async () => {
      await studio.load(LINK);
      studio.click('[data-square="7"]');
      serve(async (path) => {
        if (path === 'pictures/knot.svg') return missing();
        if (path !== 'pictures.json') return fetchReal(path);
        return JSON.stringify({ ...JSON.parse(await fetchReal(path)), knot: undefined });
      });
      await studio.load(LINK);
      expect(studio.find('[data-square="7"]').dataset['face']).toBe('prize');
      await uncoverRebus();
      expect(pieces()).toContain('part of the letter K');
    });
  }

  it('offers another try for a picture that is out of reach, and then draws it', async () => {
    let online = false;
    serve((path) => (online || !path.startsWith('pictures') ? fetchReal(path) : Promise.reject()));
    await studio.load(LINK, () => studio.button('Try again'));
    expect(studio.text).toContain('Check your connection.');
    online = true;
    studio.press('Try again');
    await uncoverRebus();
    expect(pieces()).not.toContain('part of the letter K');
  });

  it('fetches only one volume of puzzles and the pictures that it shows', async () => {
    const asked: string[] = [];
    serve((path) => (asked.push(path), fetchReal(path)));
    await studio.load(LINK);
    await uncoverRebus();
    expect(asked.sort()).toEqual([
      'contents.json',
      'lettering.json',
      ...['ear', 'in', 'knot', 'yawn'].map((word) => `pictures/${word}.svg`),
      'prizes.json',
      'puzzles/2.json',
    ]);
  });
});
