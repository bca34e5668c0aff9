import { CardTable, cardScore, layTable, replayTurns, turnCard, cardViews } from './card-table';

const lay = (values: string) => layTable([...values].map((value) => ({ value, face: value })));
const play = (table: CardTable<string>, ...places: number[]) => replayTurns(table, places);

describe('the memory table', () => {
  it('keeps a set up until it is complete, and turns all back at the first stranger', () => {
    const two = play(lay('aaabbb'), 0, 1);
    expect(turnCard(two, 2)).toEqual(
      jasmine.objectContaining({ outcome: 'found', shown: [0, 1, 2] }),
    );
    const { outcome, table } = turnCard(two, 3)!;
    expect(outcome).toBe('missed');
    expect(table.up).toEqual([]);
    expect(table.sightings).toEqual([1, 1, 0, 1, 0, 0]);
  });

  it('refuses a card that is up, matched or not on the table', () => {
    const table = play(lay('aabb'), 0, 1, 2);
    expect([0, 2, 4, -1].map((place) => turnCard(table, place))).toEqual([null, null, null, null]);
  });

  it('scores 10 for at most one earlier sighting, then 2 less each, never below 0', () => {
    expect([0, 1, 2, 3, 6, 9].map(cardScore)).toEqual([10, 10, 8, 6, 0, 0]);
  });

  it('scores a set the same whichever of its cards is turned last', () => {
    const worn = play(lay('aaabbb'), 0, 3, 0, 1, 3, 0, 4);
    const orders = [
      [0, 1, 2],
      [1, 2, 0],
      [2, 0, 1],
    ];
    expect(orders.map((order) => play(worn, ...order).score)).toEqual([26, 26, 26]);
  });

  it('finishes with the last set', () => {
    expect(turnCard(play(lay('abab'), 0, 2, 1), 3)?.outcome).toBe('finished');
  });

  it('shows no face of a card that is down', () => {
    expect(
      cardViews(play(lay('aabbcc'), 0, 1, 2), [4]).map((card) => Object.values(card).join()),
    ).toEqual(['matched,a', 'matched,a', 'up,b', 'down', 'up,c', 'down']);
  });
});
