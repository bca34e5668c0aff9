import { asText } from './csv-cells';

describe('typed text in a spreadsheet’s cell', () => {
  const formulas = ['=1+1', '+44 20', '-5', '@SUM(A1)', ' =A1', "'=A1"];
  const numbers = ['007', '1/2', '1e5', '.5', '(5)', '$5', '50%', ' 12', '１２', 'R 5', 'USD 5'];
  const dates = ['12:30', '3 May', 'May 4', 'SEPT2', 'März 5', 'Friday, May 4, 2001'];
  for (const text of [...formulas, ...numbers, ...dates, 'TRUE', 'false', '#N/A', "'tis"]) {
    it(`has one apostrophe put before ${text}`, () => expect(asText(text)).toBe(`'${text}`));
  }

  for (const text of ['', 'Ann', 'May', 'Sam 2', 'Catch-22', 'True love', 'Dorothy’s 80th', '李']) {
    it(`leaves “${text}” alone`, () => expect(asText(text)).toBe(text));
  }

  it('guards a formula that another separator would start a cell with', () => {
    expect(asText('a;=1+1')).toBe("a;'=1+1");
  });
});
