import { range } from '../../../engine/numbers';
import { PUZZLE } from '../../../testing/deals';
import sample from '../../../testing/stored/challenges-1.json';
import { openStored } from '../storage/stored-format';
import {
  CHALLENGES,
  ChallengeAttempt,
  challengesLeftOut,
  mergeChallenges,
  withChallengeAttempt,
} from './challenges';

const attempt = sample.data[0] as ChallengeAttempt;
const changed = (change: object): ChallengeAttempt => ({
  ...attempt,
  saved: { ...attempt.saved, ...change },
});
const earlier = changed({ actions: attempt.saved.actions.slice(0, 2) });
const another = changed({ id: 'another' });

describe('stored challenges', () => {
  it('open as version 1 stored them', () => {
    expect(openStored(CHALLENGES, sample)).toEqual({
      value: [attempt],
      setAside: [],
      foundDamage: false,
    });
  });

  it('take no move back', () => {
    expect(withChallengeAttempt([attempt], earlier)).toEqual([attempt]);
  });

  it('take no second attempt at a wall', () => {
    expect(withChallengeAttempt([attempt], another)).toEqual([attempt]);
  });

  it('drop no attempt, however many follow it', () => {
    const finished = range(30).map((place) =>
      changed({
        id: `${place}`,
        puzzle: { ...PUZZLE, answer: `${place}` },
        actions: [{ seat: 0, type: 'give-up' }],
      }),
    );
    const kept = finished.reduce(withChallengeAttempt, [attempt]);
    expect(kept).toEqual([...finished.reverse(), attempt]);
  });

  it('take from a backup an attempt that is new or went further', () => {
    expect(mergeChallenges([], [attempt])).toEqual([attempt]);
    expect(mergeChallenges([earlier], [attempt])).toEqual([attempt]);
    expect(mergeChallenges([attempt], [earlier])).toEqual([attempt]);
  });

  it('name a backup’s other attempt at the same wall as left out', () => {
    expect(challengesLeftOut(mergeChallenges([attempt], [another]), [another])).toBe(
      '1 challenge whose wall has a different game here',
    );
  });
});
