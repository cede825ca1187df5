import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PRINT } from '../../src/core/drawing/palette.ts';

test('every CSS variable that is used is defined', () => {
  const source = readdirSync('src', { recursive: true })
    .filter((file) => /\.(ts|svelte|css)$/.test(file))
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
    .join('\n');
  const findNames = (pattern) => [...source.matchAll(pattern)].map(([, name]) => name);
  const defined = new Set([...Object.keys(PRINT), ...findNames(/(?<!var\()--([a-z][\w-]*)/g)]);

  const used = findNames(/var\(--([\w-]+)\)/g);
  expect(used).toContain('literal');
  expect(used.filter((name) => !defined.has(name))).toEqual([]);
});
