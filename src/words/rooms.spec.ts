import { RoomRefusal, RoundRefusal, TOO_LARGE } from '../engine/room/refusals';
import { roomRefusalWords } from './rooms';

const ofRound = (refused: string) => ({ refused }) as RoundRefusal;

describe('A room’s refusal', () => {
  const SENTENCES: [RoomRefusal, string][] = [
    [{ refused: 'host-only' }, 'Only the host can do that.'],
    [{ refused: 'long-name', most: 40 }, 'A name can have at most 40 letters.'],
    [
      { refused: 'name-taken', name: 'ANN' },
      'The name “ANN” is taken in this room. Choose another.',
    ],
    [{ refused: 'many-people', most: 100 }, 'This room is full: it holds 100 people.'],
    [TOO_LARGE, 'That is more than the 250 kB that a room takes at once.'],
    [
      { refused: 'undrawable', puzzle: 151, fault: { refused: 'no-such-picture', word: 'zorb' } },
      'Puzzle 151 of this pack cannot be drawn. There is no picture of [zorb].',
    ],
    [ofRound('not-your-turn'), 'It is not your turn.'],
    [ofRound('out-of-darts'), 'That cannot be done now.'],
  ];
  for (const [refusal, sentence] of SENTENCES) {
    it(`is worded from ${refusal.refused}`, () => expect(roomRefusalWords(refusal)).toBe(sentence));
  }
});
