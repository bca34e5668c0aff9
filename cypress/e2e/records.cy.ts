import { LOOKS, expectAccessible, expectNoScrolling, open, press, stored } from '../support/page';

const SAMPLE = 'src/testing/stored/backup-1.json';

const choose = (file: string) => cy.get('input[type="file"]').selectFile(file, { force: true });

describe('the records', () => {
  it('exports everything, erases it, and imports it again', () => {
    const file = `${Cypress.config('downloadsFolder')}/concentration-backup-2027-01-15.json`;
    cy.clock(new Date(2027, 0, 15, 12), ['Date']);
    open('#/records');
    choose(SAMPLE);
    cy.contains('h3', 'Ann');
    press('Erase everything');
    press('Export first');
    cy.readFile(file).its('format').should('equal', 'concentration-backup');
    press('Yes, erase');
    cy.contains('The record book is open');
    cy.window().its('localStorage.length').should('equal', 0);
    choose(file);
    cy.contains('[role="status"]', 'Imported');
    cy.get('html').should('have.attr', 'data-look', 'syndicated');
    cy.readFile(file).then((exported) => {
      // What the sample's `car` holds is now its allowance.
      cy.readFile(SAMPLE).then((sample) =>
        expect(exported.stored).to.include.keys(
          Object.keys(sample.stored).map((name) => (name === 'car' ? 'allowance' : name)),
        ),
      );
      for (const name of Object.keys(exported.stored)) {
        stored(name).should('deep.equal', exported.stored[name].data);
      }
    });
  });

  for (const look of LOOKS) {
    it(`is accessible on a phone in the ${look} look`, () => {
      cy.viewport(390, 844);
      cy.readFile(SAMPLE).then((sample) => {
        localStorage.setItem('concentration.log', JSON.stringify(sample.stored.log));
      });
      open('#/records', { look });
      cy.get('app-gallery img').should('be.visible');
      expectNoScrolling(['Width']);
      expectAccessible();
      press('Erase everything');
      cy.get('dialog').should('be.visible');
      expectAccessible();
    });
  }
});
