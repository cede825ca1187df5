import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { escapeMarkup } from '../src/core/text/markup.ts';

export const LICENCES_FILE = 'licenses.md';

/** Pyodide's package has no licence file, and its files are copied whole. */
const PYTHON_NOTICE = `# Pyodide and Python

The files in assets whose names start with "pyodide" or "python_stdlib" are Pyodide's, unchanged.
Pyodide is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/), and its source is at
https://github.com/pyodide/pyodide. It includes Python, copyright the Python Software Foundation,
under the PSF License (https://docs.python.org/3/license.html).
`;

/** The compiler's package has no licence file either, and Vite does not list the packages of a worker. */
const COMPILER_NOTICE = `# Clang and its libraries

The files in assets whose names start with "llvm" are from the YoWASP build of Clang and LLD
(https://github.com/YoWASP/clang), unchanged but for compression. They, and the precompiled header
"library.pch" that is made from them, are under the Apache License 2.0 with LLVM Exceptions
(https://llvm.org/LICENSE.txt). They include wasi-libc, under the Apache License 2.0 or the MIT
License (https://github.com/WebAssembly/wasi-libc), which has parts of musl, under the MIT License.
`;
const COMPILER_PACKAGES = ['web-tree-sitter', 'tree-sitter-c', 'tree-sitter-cpp'];

export function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
  return `\n## ${name} - ${version} (${license})\n\n${readFileSync(`${folder}/${file}`, 'utf8').trim()}\n`;
}

/** Puts Queenscope's own licence ahead of those that Vite gathers from the bundled packages. */
export const ownLicence = (): Plugin => ({
  name: 'own-licence',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const licences = bundle[LICENCES_FILE];
      if (licences?.type !== 'asset') return;
      const own = readFileSync(resolve(this.environment.config.root, 'LICENSE'), 'utf8');
      licences.source = `# Queenscope\n\n${own}\n${PYTHON_NOTICE}\n${COMPILER_NOTICE}\n${licences.source}`;
      licences.source += COMPILER_PACKAGES.map((name) => noticeOf(`node_modules/${name}`)).join('');
    },
  },
});

/**
 * Copies the notices into the page, for a file that is passed on alone. They come from the app's
 * build, which must run first: a single-file build has inlined its scripts before Vite lists them.
 */
export function embeddedLicences(): Plugin {
  let file: string;
  return {
    name: 'embedded-licences',
    configResolved({ root, build }) {
      file = resolve(root, build.outDir, LICENCES_FILE);
    },
    transformIndexHtml: () => [
      {
        tag: 'template',
        attrs: { id: 'licences' },
        children: `\n${escapeMarkup(readFileSync(file, 'utf8'))}`,
        injectTo: 'body',
      },
    ],
  };
}
