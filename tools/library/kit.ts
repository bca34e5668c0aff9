import { dictionary } from 'cmu-pronouncing-dictionary';
import { CheckerKit } from '../../src/app/puzzles/checker';
import { dictionaryFrom } from '../../src/app/puzzles/phonetics/dictionary';
import { loadLettering } from './lettering';
import { loadPictures, vocabularyOf } from './pictures';

export function loadCheckerKit(): CheckerKit {
  return {
    dictionary: dictionaryFrom(dictionary),
    lettering: loadLettering(),
    vocabulary: vocabularyOf(loadPictures()),
  };
}
