import {
  LOOKS,
  expectAccessible,
  expectNoScrolling,
  open,
  phase,
  press,
  stored,
} from '../support/page';

describe('Echo', () => {
  for (const look of LOOKS) {
    it(`plays a round, resumes after a reload and ends on a wrong press, in the ${look} look`, () => {
      open('#/echo?seed=1', { look });
      cy.get('[data-pad]').should('have.length', 4);
      expectAccessible();
      press('Start');
      cy.get('[data-lit="true"]', { timeout: 15_000 })
        .invoke('attr', 'data-pad')
        .then((pad) => {
          phase('call');
          cy.get(`[data-pad="${pad}"]`).click();
          phase('call').should('have.attr', 'data-score', '1');
          cy.reload();
          phase('call').should('have.attr', 'data-score', '1');
          expectNoScrolling();
          cy.get(`[data-pad]:not([data-pad="${pad}"])`).first().click();
        });
      phase('over');
      cy.get('.chasing');
      stored('echo').its('games.0.score').should('equal', 1);
      expectAccessible();
    });
  }
});
