import { Content, Deal, matchKey } from '../engine/rounds/wall/state';

/** Where everything lies, by square number. */
export interface Board {
  readonly wild: readonly number[];
  readonly take: readonly number[];
  readonly forfeit: readonly number[];
  /** In the order of their first squares. */
  readonly prizes: readonly { readonly name: string; readonly squares: readonly number[] }[];
}

export function boardOf({ squares }: Deal): Board {
  const keys = squares.map(matchKey);
  const find = (content: Content): number[] =>
    keys.flatMap((key, index) => (key === matchKey(content) ? index + 1 : []));
  return {
    wild: find({ kind: 'wild' }),
    take: find({ kind: 'take' }),
    forfeit: find({ kind: 'forfeit' }),
    prizes: squares
      .filter((content, index) => keys.indexOf(matchKey(content)) === index)
      .flatMap((content) =>
        content.prize ? { name: content.prize.name, squares: find(content) } : [],
      ),
  };
}
