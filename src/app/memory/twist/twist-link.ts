import { ParamMap } from '@angular/router';
import { seedFault } from '../../shared/seeds';
import { Level, Mode } from './mode';
import { MODES } from './modes/all-modes';

export interface TwistLink {
  readonly mode: Mode;
  readonly level: Level;
  readonly seed: string | null;
}

/** A link that names no mode asks for the menu, and has neither a round nor an error. */
export function readTwistLink(query: ParamMap): { round?: TwistLink; error?: string } {
  if (!query.has('mode')) return {};
  const mode = MODES.find(({ id }) => id === query.get('mode'));
  if (!mode) {
    return {
      error: `The mode in this link must be one of: ${MODES.map(({ id }) => id).join(', ')}.`,
    };
  }
  const level = mode.levels.find(({ number }) => String(number) === (query.get('level') ?? '1'));
  if (!level) return { error: `The level in this link must be from 1 to ${mode.levels.length}.` };
  const seed = query.get('seed');
  const error = seedFault(seed);
  return error ? { error } : { round: { mode, level, seed } };
}

export function levelAddress(mode: Mode, level: Level): string {
  return `#/twist?mode=${mode.id}&level=${level.number}`;
}
