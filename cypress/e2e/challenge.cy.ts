import { boardOf } from '../../src/testing/board';
import { call, guess, withBoard } from '../support/game';
import { expectAccessible, open, phase, press, stored } from '../support/page';

/** Follows the link on show in a browser that has stored nothing, as a chat app would pass it on. */
function followLinkElsewhere() {
  cy.get('[aria-label="The link"]')
    .invoke('val')
    .then((link) => {
      cy.clearLocalStorage();
      cy.visit(`${link}&fbclid=IwAR0.`);
      cy.reload();
    });
}

describe('a challenge', () => {
  it('is sent, played across a reload, and sent back with both scores', () => {
    open('#/play?player=Ann&rules=1987&seed=7');
    withBoard(({ answer, prizes: [one, other] }) => {
      const miss = () => call(one.squares[0], other.squares[0]);
      miss();
      miss();
      call(...one.squares);
      guess(answer);
      phase('over');
      press('Skip');
      press('Challenge a friend');
      cy.contains('dialog', 'Your score to beat: 2 turns');
      expectAccessible();

      followLinkElsewhere();
      cy.contains('h2', 'A challenge from Ann');
      cy.get('body').should('not.contain', answer);
      expectAccessible();
      cy.contains('label', 'Your name').find('input').type('Bob{enter}');
      miss();
      stored('challenges').then(([{ saved }]) =>
        expect(boardOf(saved.deal).prizes[0]).to.deep.equal(one),
      );
      cy.reload();
      call(...one.squares);
      guess(answer);
      phase('over');
      press('Skip');
      press('Compare scores');
      cy.contains('dialog', 'Bob won!');
      press('Send it back');
      expectAccessible();

      followLinkElsewhere();
      cy.contains('h2', 'Bob took the challenge');
      cy.contains('app-score-plate', 'Ann 2 turns');
      cy.contains('app-score-plate', 'Bob 1 turn');
      cy.get('[data-square]').should('not.exist');
    });
  });
});
