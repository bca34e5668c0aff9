import { checkLinkNames, checkNames } from './names';

describe('names', () => {
  for (const twin of ['Sam\u200d', 'S\u00adam', 'ＳＡＭ']) {
    it(`takes ${JSON.stringify(twin)} for Sam`, () => {
      expect(checkNames(['Sam', twin])).toEqual({ refused: 'same-names' });
    });
  }

  for (const blank of ['\u3164', '\u2800', '\u200e', '\u0301']) {
    it(`takes U+${blank.charCodeAt(0).toString(16)} for a blank`, () => {
      expect(checkNames(['Ann', blank])).toEqual({ names: ['Ann', 'Player 2'] });
    });
  }

  it('leaves a link’s names as they are, so that its saved game still opens', () => {
    const names = ['Sam', 'Sam\u200d', '\u3164'];
    expect(checkLinkNames(names)).toEqual({ names });
  });

  it('keeps the joiners that a name is written with', () => {
    const names = ['👩\u200d🚀', 'علی\u200cرضا'];
    expect(checkNames(names)).toEqual({ names });
  });
});
