import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { serveApp } from '../../tools/served-app.ts';
import { scratchFolder } from './scratch.ts';

const run = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** It packs this checkout's build. The other test makes a new build, as an install from git does. */
function tarball() {
  const folder = scratchFolder();
  const name = run(`npm pack --silent --ignore-scripts --pack-destination "${folder}"`, resolve());
  return resolve(folder, name.trim().split('\n').at(-1));
}

const PROGRAM = `
import { count, seeker, type Counters } from 'queenscope';
const totals: Counters = count({ n: 8 });
// @ts-expect-error The size is a number.
const wrong = () => count({ n: '8' });
console.log(totals.solutions, seeker().stepOfSolution(1));
`;

test.each([
  ['a tarball', tarball],
  ['a git URL', () => `git+${pathToFileURL(resolve())}`],
])('installed from %s, every command and the API work', { timeout: 900_000 }, async (_, source) => {
  const folder = scratchFolder();
  writeFileSync(`${folder}/package.json`, '{ "type": "module" }');
  run(`npm install --prefer-offline --no-audit "${source()}"`, folder);
  const queenscope = (line) => run(`npx --no queenscope ${line}`, folder);

  expect(queenscope('solve 4')).toContain('2 solutions');
  expect(queenscope('trace --from 1095 --steps 1')).toContain('Solution 1');
  expect(queenscope('stats 15')).toContain('2,279,184');
  expect(queenscope('figure 4 --of tree --format svg')).toContain('</svg>');

  const { url, stop } = await serveApp(`${folder}/node_modules/.bin/queenscope`);
  onTestFinished(stop);
  const [, script] = /src="(.*?\.js)"/.exec(await (await fetch(url)).text());
  for (const file of [script, 'queenscope.html'])
    expect((await fetch(new URL(file, url))).status).toBe(200);

  writeFileSync(`${folder}/program.ts`, PROGRAM);
  run(`"${resolve('node_modules/.bin/tsc')}" --strict --module nodenext program.ts`, folder);
  expect(run('node program.js', folder)).toBe('92 1095\n');
});
