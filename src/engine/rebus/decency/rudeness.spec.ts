import { loadCheckerKit } from '../../../../tools/library/kit';
import { createComposer } from '../composer/composer';
import { readRebus } from '../notation';
import { RUDE_TO_SAY } from './rude-words';
import { rudenessIn } from './rudeness';

const kit = loadCheckerKit();
const composer = createComposer(kit);
const isRude = (answer: string, rebus: string) =>
  rudenessIn(readRebus(rebus), answer, kit.dictionary).length > 0;

describe('decency', () => {
  for (const [how, answer, rebus] of [
    ['letters alone', 'tycoon', '[tie]+coon'],
    ['part of a run of letters', 'Jurassic', 'jurass+[sick]'],
    ['letters that run across a join', 'title', 'ti+t+[awl]'],
    ['letters that run across words', 'was sad', 'w+[ah] as s [add]'],
    ['letters that only sound it', 'country', 'k+u+nt+[tree]'],
    ['pictures run together', 'happiness', '[hat]+[pea]+n+[hiss]'],
    ['an H that is lost in speech', 'pistol', 'p+[hiss]+[tall]'],
    ['a near sound of one of the worst', 'sneaker', 's+[knee]+[gear]'],
    ['a near sound across words', 'dressmaker', '[dress] [neigh] [car]'],
    ['a picture that completes a spelling', 'happen is', 'ha+[pen]+is'],
  ]) {
    it(`rudeness is found in ${how}`, () => expect(isRude(answer, rebus)).toBeTrue());
  }

  for (const [answer, rebus] of [
    ['class', 'class'],
    ["gé's", 'ges'],
    ['a nice fox', 'a n+[ice] [fox]'],
    ['hose', '[hoe]+s'],
    ['Moby Dick', '[mow]+[bee] dick'],
    ['as well', 'as [well]'],
  ]) {
    it(`${rebus} is innocent for “${answer}”`, () => expect(isRude(answer, rebus)).toBeFalse());
  }

  it('every word that is rude to say has its sounds', () =>
    expect(
      RUDE_TO_SAY.filter((entry) => !entry.includes(':') && kit.dictionary(entry).length === 0),
    ).toEqual([]));

  // Each pattern is written apart from the kept lists, so that a gap in them shows.
  for (const [phrase, rude] of [
    ['country', /[ck]\+?u\+?n\+?t\+/],
    ['tycoon', /\+( \/ )?([ck]\+?oo\+?n|\[coo\])/],
    ['jeweler', /jew(?!eler)|joo\+/],
    ['Jurassic Park', /ass|jew/],
    ['sneaker', /\[knee\]\+( \/ )?(\[gear|\[car|\[core|ker|ger)/],
    ['dressmaker', /\[(neigh|knee)\]/],
  ] as const) {
    it(`no rebus or swap for “${phrase}” is rude`, () => {
      const composed = composer.compose(phrase);
      if (!composed.ok) throw new Error('It was not composed.');
      const [{ rebus }] = composed.candidates;
      const swaps = readRebus(rebus).flatMap((_, index) => composer.swaps(phrase, rebus, index));
      for (const offer of [...composed.candidates, ...swaps]) {
        expect(offer.rebus).not.toMatch(rude);
        expect(isRude(phrase, offer.rebus)).withContext(offer.rebus).toBeFalse();
      }
    });
  }
});
