import 'cypress-axe';

let violations: string[] = [];

Cypress.on('window:before:load', (window) => {
  // A worker would outlive the test. tools/test/site/ covers offline use.
  Reflect.deleteProperty(Object.getPrototypeOf(window.navigator), 'serviceWorker');
  window.addEventListener('securitypolicyviolation', ({ violatedDirective, sourceFile }) => {
    // Only Cypress's own scripts, served from /__cypress/, are excused.
    if (!sourceFile.includes('/__cypress/')) violations.push(`${violatedDirective} ${sourceFile}`);
  });
});

beforeEach(() => {
  violations = [];
});
afterEach(() => {
  expect(violations, 'breaches of the security policy').to.deep.equal([]);
});
