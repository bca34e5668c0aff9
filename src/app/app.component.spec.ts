import { TestApp } from '../testing/test-app';

describe('the app', () => {
  const app = TestApp.forEachSpec();

  it('never lets the browser send a form, even one with no listener', async () => {
    await app.load('/');
    const form = app.find('main').appendChild(document.createElement('form'));
    const submit = new Event('submit', { bubbles: true, cancelable: true });
    form.dispatchEvent(submit);
    expect(submit.defaultPrevented).toBeTrue();
  });
});
