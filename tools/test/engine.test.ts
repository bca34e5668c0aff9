import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { decide } from '../../src/engine/rounds/wall/computer/decide';
import { SKILLS } from '../../src/engine/rounds/wall/computer/skills';
import { dealBoard, openingTerms } from '../../src/engine/rounds/wall/deal';
import { openGame, referee, sightOf, viewOf } from '../../src/engine/rounds/wall/referee';
import { DEFAULT_RULESET } from '../../src/engine/rounds/wall/rulesets/rulesets';
import { hideRebus } from '../../src/engine/rebus/secret-rebus';
import { seededRandom } from '../../src/engine/random';
import { layOut } from '../../src/engine/rebus/art/layout';
import { readRebus } from '../../src/engine/rebus/notation';
import { loadLettering } from '../library/lettering';
import { inProject } from '../library/paths';
import { loadPuzzles } from '../library/puzzles';

test('the engine plays a whole game under Node, with no DOM', () => {
  assert.equal('document' in globalThis, false);
  const [puzzle] = loadPuzzles();
  const artwork = { layout: layOut(readRebus(puzzle.rebus), loadLettering()), pictures: new Map() };
  const rebus = hideRebus(puzzle, artwork, DEFAULT_RULESET.shape);
  let game = openGame(dealBoard(openingTerms(2), seededRandom(1)), [], rebus);
  while (!viewOf(game).outcome) {
    const ruling = referee(game, game.state.turn, decide(sightOf(game), SKILLS.expert, '1'));
    assert.ok('game' in ruling, JSON.stringify(ruling));
    game = ruling.game;
  }
  assert.equal(viewOf(game).outcome, 'won');
  assert.equal(viewOf(game).solution?.answer, puzzle.answer);
});

test('nothing that the engine imports is Angular or the app', () => {
  const entryPoints = readdirSync(inProject('src/engine'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.spec)\.ts$/.test(file))
    .map((file) => inProject('src/engine', file));
  const { metafile } = buildSync({
    entryPoints,
    bundle: true,
    write: false,
    metafile: true,
    outdir: 'unused',
  });
  const inputs = Object.keys(metafile.inputs);
  assert.ok(inputs.some((path) => path.endsWith('wall/referee.ts')));
  assert.deepEqual(
    inputs.filter((path) => /@angular|rxjs|src\/app/.test(path)),
    [],
  );
});
