import { CheckerKit } from '../../src/app/puzzles/checker';
import { dictionaryFrom } from '../../src/app/puzzles/phonetics/dictionary';
import { loadLettering } from './lettering';
import { loadPictures, vocabularyOf } from './pictures';
import { PRONUNCIATIONS } from './pronunciations';

export function loadCheckerKit(): CheckerKit {
  return {
    dictionary: dictionaryFrom(PRONUNCIATIONS),
    lettering: loadLettering(),
    vocabulary: vocabularyOf(loadPictures()),
  };
}
