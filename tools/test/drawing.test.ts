import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CANVAS } from '../../src/engine/rebus/art/grid';
import { layOut } from '../../src/engine/rebus/art/layout';
import { cutIntoPieces, renderPiece, renderRebus } from '../../src/engine/rebus/art/render';
import { MAX_CLUES, readRebus, splitBefore } from '../../src/engine/rebus/notation';
import { loadLettering } from '../library/lettering';

const lettering = loadLettering();
const layoutOf = (rebus: string) => layOut(readRebus(rebus), lettering);

function cluesByRow(rebus: string): number[] {
  const { clues } = layoutOf(rebus);
  const startsRow = ({ box }: (typeof clues)[number], at: number) => box.x <= clues[at - 1]?.box.x;
  return splitBefore(clues.map(startsRow), Boolean).map((row) => row.length);
}

test('the longest rebus is wrapped into even rows', () =>
  assert.deepEqual(cluesByRow('[bee] '.repeat(MAX_CLUES)), [10, 10, 10, 10]));

test('a wrapped rebus keeps its author’s rows, and its words whole', () =>
  assert.deepEqual(cluesByRow(`[bee] / ${'[bee]+[bee]+[bee] '.repeat(6)}`), [1, 6, 6, 6]));

const lettersIn = (svg: string) => new Set(svg.match(/<path transform="[^>]+>/g));

function piecesOf(rebus: string): Set<string>[] {
  return cutIntoPieces(layoutOf(rebus), new Map(), CANVAS).map((piece) =>
    lettersIn(renderPiece(piece, false, 'classic')),
  );
}

test('a piece holds only its own letters of a long word', () =>
  assert.ok(piecesOf('abcdefghijklmno').every((letters) => letters.size <= 5)));

test('between them, the pieces draw each letter as the whole rebus does', () => {
  const rebus = 'abcdefghijklmno pq+"r" / 1234';
  assert.deepEqual(
    new Set(piecesOf(rebus).flatMap((letters) => [...letters])),
    lettersIn(renderRebus(layoutOf(rebus), new Map())),
  );
});
