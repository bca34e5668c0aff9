import { ParamMap, Params } from '@angular/router';
import { TwistLevel, Mode } from '../../../engine/side-games/twist';
import { seedFault } from '../../shared/seeds';
import { MODES } from './modes';

export interface TwistLink {
  readonly mode: Mode;
  readonly level: TwistLevel;
  readonly seed?: string;
}

/** A link that names no mode asks for the menu, and has neither a round nor an error. */
export function readTwistLink(query: ParamMap): { round?: TwistLink; error?: string } {
  if (!query.has('mode')) return {};
  const mode = MODES.find(({ id }) => id === query.get('mode'));
  if (!mode) {
    const ids = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
      MODES.map(({ id }) => id),
    );
    return { error: `The mode in this link must be ${ids}.` };
  }
  const level = mode.levels.find(({ number }) => String(number) === (query.get('level') ?? '1'));
  if (!level) return { error: `The level in this link must be from 1 to ${mode.levels.length}.` };
  const seed = query.get('seed') ?? undefined;
  const error = seedFault(seed);
  return error ? { error } : { round: { mode, level, seed } };
}

export function levelQuery(mode: Mode, level: TwistLevel): Params {
  return { mode: mode.id, level: level.number };
}
