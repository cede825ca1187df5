import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type UserConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { clangFiles, filesByName } from './tools/clang-plugin.ts';
import { compileHint } from './tools/compile-hint-plugin.ts';
import { javaRecorder } from './tools/java-plugin.ts';
import { embeddedLicences, LICENCES_FILE, ownLicence } from './tools/licence-plugins.ts';
import { scriptText } from './tools/script-plugin.ts';
import { simdKernel } from './tools/simd-kernel-plugin.ts';

// Compiling the counter takes most of a build, which is no cause for a warning.
const checks = { bundlerTimings: false };

/** The oldest browsers that index.html and the README name. */
const target = ['chrome114', 'edge114', 'firefox125', 'safari17'];

/** The app, in dist/app. Its paths are relative, so it runs from any folder of any host. */
const app: UserConfig = {
  assetsInclude: ['**/*.run.gz'],
  base: './',
  publicDir: false,
  plugins: [
    simdKernel(),
    scriptText(target),
    svelte({ configFile: false }),
    ownLicence(),
    compileHint(),
    clangFiles(),
    filesByName(),
    javaRecorder(),
  ],
  optimizeDeps: { exclude: ['@yowasp/clang', 'web-tree-sitter'] },
  worker: { plugins: () => [simdKernel(), filesByName()], rolldownOptions: { checks } },
  build: {
    target,
    outDir: 'dist/app',
    rolldownOptions: { checks },
    assetsInlineLimit: 0,
    // The Lab's compiler is large, and is loaded only when a program needs it.
    chunkSizeWarningLimit: 7000,
    modulePreload: { polyfill: false },
    license: { fileName: LICENCES_FILE },
  },
};

/** The same app as dist/app/queenscope.html, which needs no other file. */
const singleFile: UserConfig = {
  ...app,
  plugins: [
    app.plugins,
    viteSingleFile(),
    embeddedLicences(),
    {
      name: 'name-single-file',
      enforce: 'post',
      generateBundle(_, bundle) {
        bundle['index.html'].fileName = 'queenscope.html';
      },
    },
  ],
  build: {
    target,
    outDir: 'dist/app',
    emptyOutDir: false,
    modulePreload: false,
    rolldownOptions: { checks },
  },
};

/** The command line, its worker and the package's API, in dist/node. */
const node: UserConfig = {
  publicDir: false,
  plugins: [simdKernel()],
  // A D3 package is dozens of files, which would be slow to load on every command.
  // The others are development dependencies, which an installed command does not have.
  ssr: {
    noExternal: [
      /^(d3-|internmap|valibot|marked|fflate)/,
      /^(web-)?tree-sitter/,
      /^(acorn|magic-string|sucrase|@jridgewell|lines-and-columns|ts-interface-checker)/,
    ],
  },
  build: {
    ssr: true,
    license: { fileName: LICENCES_FILE },
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: {
      // The parser for C has an `eval` that only other kinds of WebAssembly module would reach.
      checks: { ...checks, eval: false },
      input: {
        cli: 'src/cli/main.ts',
        worker: 'src/cli/worker.ts',
        'record-node': 'src/cli/record/node/main.ts',
        index: 'src/index.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

/** The benchmark and the picture script, in .build. */
const tools: UserConfig = {
  ...node,
  build: {
    ...node.build,
    outDir: '.build',
    rolldownOptions: {
      ...node.build!.rolldownOptions,
      input: {
        bench: 'tools/bench/main.ts',
        pictures: 'tools/pictures.ts',
        recordings: 'tools/java-recordings.ts',
        worker: 'src/cli/worker.ts',
      },
    },
  },
};

export default defineConfig(({ mode }) => ({ single: singleFile, node, tools })[mode] ?? app);
