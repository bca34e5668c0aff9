import { SETTINGS } from '../../src/app/data/settings';

export const LOOKS = ['classic', 'syndicated'];

export function open(hash: string, settings = {}) {
  const data = { ...SETTINGS.initial, pace: 'quick', ...settings };
  localStorage.setItem(
    'concentration.settings',
    JSON.stringify({ version: SETTINGS.version, data }),
  );
  cy.visit(hash);
}

export const phase = (name: string, timeout = 15_000) =>
  cy.get(`[data-phase="${name}"]`, { timeout });

export const press = (name: string) =>
  cy
    .get('button, a')
    .filter(
      (_, element) => (element.getAttribute('aria-label') ?? element.textContent.trim()) === name,
    )
    .last()
    .click();

export const stored = (name: string) =>
  cy.window().then((window) => JSON.parse(window.localStorage[`concentration.${name}`]).data);

/** What is stored, as soon as it passes `ready`. */
export function storedOnce(name: string, ready: (data) => unknown) {
  cy.window().should(({ localStorage }) => {
    const { data } = JSON.parse(localStorage[`concentration.${name}`]);
    expect(Boolean(ready(data)), `${name} is stored`).to.equal(true);
  });
  return stored(name);
}

export function expectAccessible() {
  // Colours in mid-fade would fail the contrast check by chance.
  cy.document().should((document) => {
    const fading = document.getAnimations().filter((motion) => 'transitionProperty' in motion);
    expect(fading).to.have.length(0);
  });
  // cypress-axe would load it with eval, which the page's security policy forbids.
  cy.readFile('node_modules/axe-core/axe.min.js').then((body) => {
    cy.intercept('**/axe.js', { body, headers: { 'content-type': 'text/javascript' } });
  });
  cy.document().then((document) => {
    document.head.append(Object.assign(document.createElement('script'), { src: 'axe.js' }));
  });
  cy.window().should('have.property', 'axe');
  cy.checkA11y(undefined, { preload: false }, (violations) => {
    throw new Error(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`).join('\n'));
  });
}

export function expectNoScrolling(axes = ['Width', 'Height']) {
  cy.document().should(({ documentElement: page }) => {
    for (const axis of axes)
      expect(page[`scroll${axis}`], axis).to.be.at.most(page[`client${axis}`]);
  });
}
