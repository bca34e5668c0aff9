import { guess, win, winCar } from '../support/game';
import {
  expectAccessible,
  expectNoScrolling,
  open,
  phase,
  press,
  storedOnce,
} from '../support/page';

/** Waits until the next game has been dealt, so that nothing is read from the last. */
function nextGame(gamesBefore: number) {
  press('Next game');
  return storedOnce('games', ([game]) => game.gamesBefore === gamesBefore && game.puzzle);
}

describe('a match under the later rules', () => {
  it('1973: is won in two games, and ends with Double Play', () => {
    open('#/play?player=Ann&player=Bob&rules=1973&match=1&seed=11');
    phase('call').should('have.attr', 'data-rules', '1973');
    expectAccessible();
    win();
    nextGame(1);
    phase('call').should('have.attr', 'data-turn', '1');
    press('Pass');
    phase('call').should('have.attr', 'data-turn', '0');
    win();

    press('Double Play');
    phase('ready');
    expectAccessible();
    // Axe is slow, and the clock is real.
    cy.contains('label', 'Off').click();
    press('Start');
    cy.get('[data-rebus]');
    expectAccessible();
    press('Solve');
    cy.get('[data-rebus]').should('not.exist');
    expectAccessible();
    cy.get('[aria-label="Your answer"]').type('no idea{enter}');
    storedOnce('double-play', ([attempt]) => attempt).then(([{ round }]) => {
      for (const { answer } of round.puzzles) guess(answer);
    });
    phase('over').should('have.attr', 'data-outcome', 'won');
    cy.get('[data-answer]').should('have.length', 2);
    expectAccessible();
    expectNoScrolling();
    press('Play again');
    cy.get('[data-rack="0"]').should('contain', 'Games won 2').find('.won').should('not.exist');
  });

  it('1987: is decided by a speed round, and ends with a car', () => {
    open('#/play?player=Ann&player=Bob&rules=1987&match=1&seed=11', { look: 'syndicated' });
    phase('call').should('have.attr', 'data-rules', '1987');
    cy.get('[data-square]').should('have.length', 25);
    expectAccessible();
    win();
    nextGame(1);
    phase('call').should('have.attr', 'data-turn', '1');
    win();

    nextGame(2).then(([{ puzzle }]) => {
      cy.contains('button', 'Start the speed round');
      expectAccessible();
      press('Start the speed round');
      cy.get('[data-square="1"]').should('have.attr', 'data-face', 'puzzle');
      for (const [name, text] of [
        ['Ann', 'no idea'],
        ['Bob', puzzle.answer],
      ]) {
        cy.get(`[aria-label="Buzz for ${name}"][aria-disabled="false"]`).click();
        guess(text);
      }
    });
    phase('over').should('have.attr', 'data-outcome', 'won');
    cy.contains('and the match!');

    press('Car round');
    phase('ready');
    winCar();
    cy.get('[role="status"]').should('contain', 'Bob');
    expectAccessible();
  });
});
