#!/usr/bin/env node
// The command is in src/server/. This file is there before the build, so that npm can link to it.
import { existsSync } from 'node:fs';

const command = new URL('../dist/server/main.mjs', import.meta.url);

if (existsSync(command)) await import(command.href);
else {
  // Only a checkout has what a build needs.
  const advice = existsSync(new URL('../angular.json', import.meta.url))
    ? 'Run npm run build.'
    : 'An install from git builds it only if scripts may run. Install it again without --ignore-scripts, or from a tarball.';
  console.error(`concentration: the game is not built. ${advice}`);
  process.exitCode = 1;
}
