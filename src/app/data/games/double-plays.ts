import * as v from 'valibot';
import { ALL_CARS, CLOCKS } from '../../../engine/rounds/car/car-round';
import {
  DOUBLE_PLAY_PHASES,
  DoublePlay,
  REBUSES,
} from '../../../engine/rounds/double-play/double-play';
import { parseRebus } from '../../../engine/rebus/notation';
import { StoredFormat, listOf, numberWithin, wholeNumber } from '../storage/stored-format';
import { SAVED_PUZZLE } from './saved-game';

/** Each round that has been started or has a host, by the id of the game that won the match. */
export type DoublePlays = readonly { readonly id: string; readonly round: DoublePlay }[];

function isPlayable({ puzzles, phase, solved }: DoublePlay): boolean {
  return (
    puzzles.length === REBUSES &&
    puzzles.every(({ rebus }) => parseRebus(rebus).ok) &&
    (solved < REBUSES || phase === 'over')
  );
}

const round = v.pipe(
  v.object({
    puzzles: v.array(SAVED_PUZZLE),
    car: v.picklist(ALL_CARS),
    hosted: v.boolean(),
    clock: v.picklist(CLOCKS),
    timeLeft: v.nullable(numberWithin(0, Infinity)),
    // A clock runs only in a page, so a running round is stored as paused.
    phase: v.picklist(DOUBLE_PLAY_PHASES.filter((phase) => phase !== 'running')),
    solved: wholeNumber(0, REBUSES),
    secondTry: v.boolean(),
  }),
  v.check((stored) => isPlayable(stored)),
);

export const DOUBLE_PLAYS: StoredFormat<DoublePlays> = {
  name: 'double-play',
  version: 1,
  schema: listOf(v.object({ id: v.string(), round })),
  initial: [],
};

export function asStored(played: DoublePlay): DoublePlay {
  return played.phase === 'running' ? { ...played, phase: 'paused' } : played;
}

/** An attempt made here stands, so that a backup cannot give a match a second one. */
export function mergeDoublePlays(here: DoublePlays, file: DoublePlays): DoublePlays {
  return [...here, ...file.filter(({ id }) => !here.some((own) => own.id === id))];
}
