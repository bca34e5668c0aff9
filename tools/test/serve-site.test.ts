import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serveSite } from '../browser/site';
import { inProject } from '../library/paths';

test('a folder with no build is not served, and the message says what to run', () =>
  assert.rejects(serveSite(inProject('dist/never-built')), /Run `npm run build` first/));
