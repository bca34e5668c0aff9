import 'cypress-axe';

let violations: string[] = [];

Cypress.on('window:before:load', (window) => {
  // A worker would outlive the test. tools/test/site/ covers offline use.
  Reflect.deleteProperty(Object.getPrototypeOf(window.navigator), 'serviceWorker');
  window.addEventListener('securitypolicyviolation', ({ violatedDirective, sourceFile }) => {
    if (sourceFile.startsWith(Cypress.config('baseUrl')!)) violations.push(violatedDirective);
  });
});

beforeEach(() => {
  violations = [];
});
afterEach(() => {
  expect(violations, 'breaches of the security policy').to.deep.equal([]);
});
