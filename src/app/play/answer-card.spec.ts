import { cardToLink } from '../../engine/packs/answer-card';
import { seal } from '../../engine/packs/pack-link';
import { PUZZLE } from '../../testing/deals';
import { Studio } from '../../testing/studio';
import { Table } from '../../testing/table';
import { isReachable } from '../shared/full-address';

/** A link that has been given out must go on opening. */
const VERSION_1 = '101kWD_PvhOVeGLnTIFoDHmQwW1B-b0I-3erk3jUyVsf0_2a4ydV3YxMxGwx09sq81c';

describe('the answer card', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);

  const open = (query: string) => studio.load(`/card?${query}`);
  const answers = () => studio.all('[data-answer]').map(({ textContent }) => textContent);
  const sealed = (text: string) => seal(new TextEncoder().encode(text));

  it('opens from a game’s link on a device that has stored nothing', async () => {
    await table.open('/play?player=Ann&player=Bob&host=1&seed=1');
    const { answer } = table.saved.puzzle;
    studio.press('Answer card');
    const { value } = studio.find<HTMLTextAreaElement>('[aria-label="Link to the answer card"]');
    expect(studio.text + decodeURIComponent(value)).not.toContain(answer);
    studio.storage.items.clear();
    await open(value.split('card?')[1]);
    expect(answers()).toEqual([answer]);
  });

  it('opens a link of version 1, with its other wordings and its clues sounded out', async () => {
    await open(`c=${VERSION_1}`);
    expect(answers()).toEqual(['Oak lock']);
    expect(studio.text).toContain('Also right: Oaken lock');
    expect(studio.text).toContain('OAK · LOCK');
  });

  it('shows an answer as text, whatever it holds', async () => {
    const answer = '<b>Crème</b> 🙂';
    await open(`c=${cardToLink({ ...PUZZLE, answer })}`);
    expect(answers()).toEqual([answer]);
  });

  it('leaves off the last wordings, to keep its code easy to scan', async () => {
    const accepted = ['Four sharp', 'long '.repeat(60)];
    await open(`c=${cardToLink({ ...PUZZLE, accepted })}`);
    expect(studio.text).toContain('Also right: Four sharp');
    expect(studio.text).not.toContain('long');
  });

  const code = cardToLink(PUZZLE);
  for (const [fault, query] of Object.entries({
    'has no code': '',
    'is cut off': `c=${code.slice(0, -9)}`,
    'has letters changed': `c=${code.slice(0, 12)}AAAA${code.slice(16)}`,
    'holds no JSON': `c=${sealed('oak')}`,
    'holds something else': `c=${sealed('{"answer":1}')}`,
    'holds a broken rebus': `c=${cardToLink({ ...PUZZLE, rebus: '[oak' })}`,
    'has lost the end of its second puzzle': `c=${code}&c=${code.slice(0, 20)}`,
  })) {
    it(`says so if its link ${fault}`, async () => {
      await open(query);
      expect(studio.text).toContain('This answer card is damaged or cut off.');
    });
  }

  it('says so if its link is from a newer version', async () => {
    await open(`c=2${code.slice(1)}`);
    expect(studio.text).toContain('from a newer version');
  });

  it('knows which addresses a phone cannot reach', () => {
    const own = ['localhost:4200', 'game.localhost', '127.0.0.1', '0.0.0.0', '[::1]', '[::]'];
    const others = ['192.168.1.20:4200', 'example.org', 'localhost.example.org'];
    expect([...own, ...others].filter((host) => isReachable(`http://${host}/`))).toEqual(others);
  });
});
