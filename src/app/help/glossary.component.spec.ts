import { Studio } from '../../testing/studio';

describe('the glossary', () => {
  const studio = Studio.forEachSpec();

  it('finds a stock symbol and says what it is', async () => {
    await studio.load('/');
    studio.press('Players');
    await studio.until(() => studio.button('Picture glossary'));
    studio.press('Picture glossary');
    await studio.until(() => studio.all('dialog li').length >= 100);
    const box = studio.find<HTMLInputElement>('[type="search"]');
    box.value = 'Leather';
    box.dispatchEvent(new Event('input'));
    studio.wait(0);
    expect(studio.all('dialog h3').map(({ textContent }) => textContent)).toContain('awl');
    expect(studio.all('dialog li').length).toBeLessThan(10);
  });
});
