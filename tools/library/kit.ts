import { CheckerKit } from '../../src/engine/rebus/checker';
import { dictionaryFrom } from '../../src/engine/rebus/phonetics/dictionary';
import { loadLettering } from './lettering';
import { loadPictures, loadUnclearPictures, vocabularyOf } from './pictures';
import { PRONUNCIATIONS } from './words';

export function loadCheckerKit(): CheckerKit {
  return {
    dictionary: dictionaryFrom(PRONUNCIATIONS),
    lettering: loadLettering(),
    vocabulary: vocabularyOf(loadPictures()),
    unclear: new Set(loadUnclearPictures()),
  };
}
