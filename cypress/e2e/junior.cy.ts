import { LOOKS, expectAccessible, expectNoScrolling, open, phase, press } from '../support/page';

describe('Junior', () => {
  for (const look of LOOKS) {
    it(`finishes a round from its preview, in the ${look} look`, () => {
      cy.viewport(390, 844);
      open('#/junior?cards=8&seed=1', { look });
      cy.contains('button', 'Start');
      expectAccessible();
      press('Start');
      cy.get('[data-face="up"]')
        .should('have.length', 8)
        .then((cards) => {
          const words = [...cards].map((card) => card.getAttribute('aria-label').split(': ')[1]);
          phase('call');
          expectAccessible();
          expectNoScrolling();
          for (const word of new Set(words)) {
            phase('call');
            cy.get(`[data-card="${words.indexOf(word) + 1}"]`).click();
            cy.get(`[data-card="${words.lastIndexOf(word) + 1}"]`).click();
            cy.get(`[data-face="matched"][aria-label$=": ${word}"]`).should('have.length', 2);
          }
        });
      phase('over');
      expectAccessible();
      press('Choose pictures');
      press('Parents');
      cy.contains('tr', 'This week').should('contain', '1');
      expectAccessible();
    });
  }
});
