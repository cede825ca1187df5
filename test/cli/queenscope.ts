import { spawnSync } from 'node:child_process';

export const CLI = 'dist/node/cli.js';

/** Runs the built command. */
export const queenscope = (line, input = '') =>
  spawnSync(process.execPath, [CLI, ...line.split(' ')], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
