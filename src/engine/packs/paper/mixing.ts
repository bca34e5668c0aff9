import { range, sum } from '../../numbers';
import { Random } from '../../random';

const SHUFFLES = 40;

/**
 * An order of answers that says little of the questions' order. As far as can be, none stands
 * level with a question that it `answers`, and none is next to its neighbour in the list.
 */
export function mixed<T>(
  items: readonly T[],
  answers: (item: T, question: number) => boolean,
  random: Random,
): T[] {
  const giveaways = (order: readonly number[]): number =>
    sum(
      order.map((index, place) => {
        const level = answers(items[index], place) ? order.length : 0;
        return level + Number(Math.abs(index - order[place + 1]) === 1);
      }),
    );
  const places = range(items.length);
  // The last is there for the rare time that every shuffle leaves one level.
  const orders = [
    ...range(SHUFFLES).map(() => random.shuffle(places)),
    places.map((place) => (place + 1) % items.length),
  ];
  const scores = orders.map(giveaways);
  return orders[scores.indexOf(Math.min(...scores))].map((index) => items[index]);
}
