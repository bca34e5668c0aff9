import { call, guess } from '../support/game';
import { expectAccessible, open, phase, press, storedOnce } from '../support/page';

function solve(date: string) {
  phase('call');
  storedOnce('daily', ({ attempts }) => attempts[0].date === date && attempts[0].saved.puzzle).then(
    ({ attempts: [latest] }) => {
      const names = latest.saved.deal.squares.map((square) => square.prize?.name);
      const name = names.find(Boolean);
      call(names.indexOf(name) + 1, names.lastIndexOf(name) + 1);
      guess(latest.saved.puzzle.answer);
    },
  );
  phase('over');
  press('See result');
}

const figure = (label: string) => cy.contains('dialog dt', label).next();

describe('the daily puzzle', () => {
  it('builds a streak over two dates', () => {
    cy.clock(new Date(2027, 0, 15, 12), ['Date']);
    open('#/daily');
    solve('2027-01-15');
    figure('Streak').should('have.text', '1');

    cy.clock().invoke('setSystemTime', new Date(2027, 0, 16, 9));
    press('Go home');
    press('Daily puzzle');
    solve('2027-01-16');
    figure('Streak').should('have.text', '2');
    figure('Still closed').should('have.text', '28');
    expectAccessible();
  });
});
