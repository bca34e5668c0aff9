#!/usr/bin/env node
// The command is in src/server/. This file is there before the build, so that npm can link to it.
import { existsSync } from 'node:fs';

const command = new URL('../dist/server/main.mjs', import.meta.url);

if (existsSync(command)) await import(command.href);
else {
  console.error('concentration: the game is not built. Run npm run build.');
  process.exitCode = 1;
}
