import { statSync } from 'node:fs';
import { normalizePath, type Plugin } from 'vite';
import { prepareClangFiles } from './clang-files.ts';

const MODULE_ID = 'virtual:clang-files';

/** Makes the compiler's gzipped files a part of the app. */
export const clangFiles = (): Plugin => ({
  name: 'clang-files',
  resolveId: (id) => (id === MODULE_ID ? `\0${MODULE_ID}` : undefined),
  async load(id) {
    if (id !== `\0${MODULE_ID}`) return;
    const files = await prepareClangFiles();
    const imports = files.map(
      ([, path], at) => `import url${at} from ${JSON.stringify(`${normalizePath(path)}?url`)};`,
    );
    const rows = files.map(
      ([name, path], at) => `{ name: '${name}', url: url${at}, bytes: ${statSync(path).size} }`,
    );
    return `${imports.join('\n')}\nexport default [${rows.join(', ')}];`;
  },
});

/**
 * Clang and tree-sitter look for their files beside their own scripts, so Vite would copy each file
 * unpacked. The compiler's worker supplies them by name, through a `fetch` of its own.
 */
export const filesByName = (): Plugin => ({
  name: 'files-by-name',
  enforce: 'pre',
  transform: {
    filter: { id: /@yowasp\/clang\/gen\/bundle\.js|web-tree-sitter\.js/ },
    handler: (code) => ({
      code: code
        .replace(/new URL\((["'`])(?:\.\/)?(.+?)\1, import\.meta\.url\)/g, '$1$2$1')
        .replace('fetch2 = globalThis.fetch;', 'fetch2 = (name) => globalThis.fetch(name);')
        .replaceAll('import.meta.url', '""')
        // These are only for Node.
        .replace(/\bimport\("(node:)?(fs|fs\/promises|module)"\)/g, 'undefined'),
      map: null,
    }),
  },
});
