import { Studio } from '../testing/studio';

describe('the app', () => {
  const studio = Studio.forEachSpec();

  it('never lets the browser send a form, even one with no listener', async () => {
    await studio.load('/');
    const form = studio.find('main').appendChild(document.createElement('form'));
    const submit = new Event('submit', { bubbles: true, cancelable: true });
    form.dispatchEvent(submit);
    expect(submit.defaultPrevented).toBeTrue();
  });
});
