import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** A folder of src may import only from those before it. */
const LAYERS = [
  'puzzle',
  'notation',
  'solvers',
  'trace',
  'text',
  'render',
  'io',
  'lab',
  'homework',
  'playback',
  'app',
];
const FRONT_ENDS = ['ui', 'cli'];

const shared = globals['shared-node-browser'];
const onlyIn = (host) =>
  Object.keys(globals[host]).filter((name) => !(name in shared) && !(name in globals.es2023));

function boundaries(folder) {
  const above = LAYERS.includes(folder) ? LAYERS.slice(LAYERS.indexOf(folder) + 1) : [];
  const barred = [...above, ...FRONT_ENDS.filter((other) => other !== folder)];
  const patterns = [
    {
      regex: `^(\\.\\./)+(${barred.join('|')})/`,
      message: 'Imports run one way; see docs/architecture.md.',
    },
  ];
  if (folder !== 'trace')
    patterns.push({ regex: '/trace/(computed|recorded)/', message: 'Use Trace, of either kind.' });
  if (folder !== 'cli') patterns.push({ regex: '^node:', message: 'Only cli knows Node.' });
  const unknown = [
    ...(folder === 'ui' ? [] : onlyIn('browser')),
    ...(folder === 'cli' ? [] : onlyIn('node')),
  ];
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', ...unknown],
    },
  };
}

export default defineConfig(
  { ignores: ['dist', '.build', 'test-results', 'test/fixtures'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },

  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      // Most maps here are caches, which must not set off a redraw.
      'svelte/prefer-svelte-reactivity': 'off',
    },
  },
  [...LAYERS, ...FRONT_ENDS].map(boundaries),
);
