import { call, line, withBoard } from '../support/game';
import { expectAccessible, expectNoScrolling, open, phase, press } from '../support/page';

const TEAMS = ['Owls', 'Foxes', 'Bees', 'Newts'].map((name) => `player=${name}`).join('&');

const turnOf = (seat: number, name = 'call') =>
  cy.get(`[data-phase="${name}"][data-turn="${seat}"]`, { timeout: 15_000 });

const key = (name: string) => cy.get('body').trigger('keydown', { key: name });

describe('with a host', () => {
  it('four teams play a whole game, and never see the answer before its end', () => {
    open(`#/play?${TEAMS}&host=1&seed=11`);
    withBoard(({ answer, prizes: [first, second, third], take }) => {
      expectAccessible();
      expectNoScrolling();

      call(...first.squares);
      turnOf(0);
      press('Solve');
      cy.contains('button', 'Right');
      expectAccessible();
      press('Wrong');
      cy.contains('that’s not it');
      press('Undo');
      turnOf(0);
      press('Pass');

      turnOf(1);
      press('Host');
      cy.contains('label', 'Wait for Go on').click();
      expectAccessible();
      press('Close');
      call(second.squares[0], third.squares[0]);
      cy.contains('button', 'Go on');
      cy.get('[data-face="prize"]').should('have.length', 2);
      press('Go on');

      turnOf(2);
      call(...take.slice(0, 2));
      turnOf(2, 'transfer');
      press(`Take ${first.name}`);
      line(2, first.name);
      press('Undo');
      cy.reload();
      turnOf(2, 'transfer');
      line(0, first.name);
      press(`Take ${first.name}`);
      turnOf(2);
      key('n');

      turnOf(3);
      key('o');
      cy.get('[data-face="puzzle"]').should('have.length', 6);
      turnOf(3);
      cy.get('body').should('not.contain', answer);
      key('PageDown');
      press('Right');
      turnOf(3, 'over').should('have.attr', 'data-outcome', 'won');
      cy.get('[data-answer]', { timeout: 15_000 }).should('contain', answer);
    });
    press('Play again');
    phase('call');
    cy.get('[data-face="number"]').should('have.length', 30);
  });

  it('the answer card opens on a phone', () => {
    open(`#/play?${TEAMS}&host=1&seed=11`);
    withBoard(({ answer }) => {
      press('Answer card');
      expectAccessible();
      press('Show the code');
      expectAccessible();
      cy.get('[aria-label="Link to the answer card"]').then((box) => {
        cy.viewport(360, 640);
        cy.visit(String(box.val()));
      });
      cy.get('[data-answer]').should('have.text', answer);
      expectAccessible();
      expectNoScrolling(['Width']);
    });
  });
});
