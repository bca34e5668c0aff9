import challenges from '../../../testing/stored/challenges-2.json';
import daily from '../../../testing/stored/daily-3.json';
import lesson from '../../../testing/stored/lesson-2.json';
import { hintWords } from '../../../words/hints';
import { StoredFormat, openStored } from '../storage/stored-format';
import { CHALLENGES } from './challenges';
import { DAILY } from './daily-record';
import { LESSON } from './lesson-record';
import { SavedGame, stateOf } from './saved-show';

function describeHints<T>(
  format: StoredFormat<T>,
  sample: { version: number; data: unknown },
  gameIn: (value: T) => SavedGame,
  sentences: string[],
) {
  const hintsIn = (stored: unknown) => {
    const opened = openStored(format, stored);
    return 'value' in opened ? stateOf(gameIn(opened.value)).hints.map(hintWords) : [];
  };

  describe(`the hints stored in ${format.name}`, () => {
    it(`are worded from the codes of version ${sample.version}`, () =>
      expect(hintsIn(sample)).toEqual(sentences));

    it(`read the same from the sentences of version ${sample.version - 1}`, () => {
      const told = [...sentences];
      const data = JSON.parse(JSON.stringify(sample.data), (_, value) =>
        value?.type === 'hint' ? { ...value, text: told.shift() } : value,
      );
      expect(hintsIn({ version: sample.version - 1, data })).toEqual(sentences);
    });
  });
}

describeHints(LESSON, lesson, (saved) => saved!, [
  'Letters in each word: 1, 3, 3, 3.',
  'The clue behind square 4 says “can”.',
]);
describeHints(CHALLENGES, challenges, ([{ saved }]) => saved, [
  'Where the tins are kept',
  'The clue behind square 12 says “pan”.',
]);
describeHints(DAILY, daily, ({ attempts }) => attempts[0].saved, [
  'Letters in each word: 5, 2, 5.',
  'The clue behind square 8 says “wick”.',
]);
