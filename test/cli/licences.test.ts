import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'vite';
import { expect, test } from 'vitest';

const read = (file) => readFileSync(file, 'utf8');
const notices = read('dist/app/licenses.md');

/** Builds in memory, since Vite's own list of packages does not look inside a worker. */
async function bundledPackages() {
  const found = { page: new Set(), worker: new Set() };
  const recordIn = (folders) => ({
    name: 'record-packages',
    renderChunk(_, { modules }) {
      for (const [id, { renderedLength }] of Object.entries(modules)) {
        const [folder] = /^.*node_modules\/(?!\.cache)(@[^/]+\/)?[^/]+/.exec(id) ?? [];
        if (folder && renderedLength) folders.add(folder);
      }
    },
  });
  await build({
    logLevel: 'silent',
    plugins: [recordIn(found.page)],
    worker: { plugins: () => [recordIn(found.worker)] },
    // Vitest's NODE_ENV would pick the packages' development builds.
    resolve: { conditions: ['module', 'browser', 'production'] },
    build: { write: false },
  });
  return found;
}

function licenceIn(folder) {
  const file = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
  return read(`${folder}/${file}`).trim();
}

const lacksNotice = (folder) => !notices.includes(licenceIn(folder));

test('licenses.md has the licences of Queenscope, the fonts and the icons', () => {
  const packages = [
    '@fontsource-variable/inter',
    '@fontsource-variable/jetbrains-mono',
    '@lucide/svelte',
  ];
  expect(['.', ...packages.map((name) => `node_modules/${name}`)].filter(lacksNotice)).toEqual([]);
});

test('licenses.md has the licence of every package in the page and in its worker', async () => {
  const { page, worker } = await bundledPackages();
  expect([...page]).toContainEqual(expect.stringMatching(/svelte$/));
  expect([...worker]).toContainEqual(expect.stringMatching(/comlink$/));
  // The packages of Pyodide and Clang have no licence file.
  const others = [...page, ...worker].filter((folder) => !/(pyodide|clang)$/.test(folder));
  expect(others.filter(lacksNotice)).toEqual([]);
  expect(notices).toContain('Pyodide is under the Mozilla Public License 2.0');
  expect(notices).toContain('Apache License 2.0 with LLVM Exceptions');
});

test('the single file carries the same notices, as text', () => {
  const page = read('dist/app/queenscope.html');
  const [, escaped] = /<template id="licences">([^<]*)<\/template>\s*<\/body>/.exec(page);
  const text = escaped.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  expect(text.trim()).toBe(notices.trim());
});

test('the command carries the licences of the packages that are built into it', () => {
  for (const name of ['d3-array', 'd3-dsv', 'valibot'])
    expect(read('dist/node/licenses.md')).toContain(licenceIn(`node_modules/${name}`));
});
