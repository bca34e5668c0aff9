import { CROWD_CUES } from '../../shared/sound/crowd-cues';
import { CUES } from '../../shared/sound/cues';
import { Beat } from '../../shared/timeline';

export interface PodiumScene {
  readonly step: 'rising' | 'runners-up' | 'drum-roll' | 'fanfare' | 'settled';
  /** The best place whose trilon has turned. */
  readonly turned: number;
}

export const RISING: PodiumScene = { step: 'rising', turned: Infinity };
export const SETTLED: PodiumScene = { step: 'settled', turned: 1 };

/** Milliseconds. The drum roll and the fanfare last as long as their music. */
const HOLDS = { rising: 1100, runnerUp: 1550, drumRoll: 2000, fanfare: 5000 };

function showing(scene: Partial<PodiumScene>, beat: Beat<PodiumScene> = {}): Beat<PodiumScene> {
  return { ...beat, show: () => scene };
}

/** From RISING to SETTLED, for the places that are taken. */
export function podiumBeats(places: readonly number[], solo: boolean): Beat<PodiumScene>[] {
  const rise = { sound: CUES.turn, hold: HOLDS.rising };
  if (places.length === 0) return [rise, showing(SETTLED, { sting: 'no-win' })];
  // Where there are only two, to name the second would be to name the first.
  const runnersUp = places.includes(3) ? places.filter((place) => place > 1).reverse() : [];
  const drumRoll = showing(
    { step: 'drum-roll' },
    { sting: 'drum-roll', sound: CROWD_CUES.drumRoll, hold: HOLDS.drumRoll },
  );
  return [
    rise,
    ...runnersUp.map((turned) =>
      showing(
        { step: 'runners-up', turned },
        {
          sting: turned === 3 ? 'third-place' : 'second-place',
          sound: CUES.match,
          hold: HOLDS.runnerUp,
        },
      ),
    ),
    ...(solo ? [] : [drumRoll]),
    showing(
      { step: 'fanfare', turned: 1 },
      { sting: 'first-place', sound: CUES.fanfare, hold: HOLDS.fanfare },
    ),
    showing(SETTLED),
  ];
}
