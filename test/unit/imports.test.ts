import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/from '(\.[^'?]+\.(?:ts|svelte))'/g)].map(([, path]) =>
    join(dirname(file), path),
  );

test('the core never names the queens', () => {
  const files = readdirSync('src/core', { recursive: true }).filter((file) => file.endsWith('.ts'));
  const naming = files.filter((file) =>
    /queen(?!scope)/i.test(readFileSync(join('src/core', file), 'utf8')),
  );
  expect([files.length > 30, naming]).toEqual([true, []]);
});

test('no chain of imports leads back to its start, not even through types', () => {
  const cleared = new Set();
  function visit(file, chain) {
    expect(chain, `A circle closes at ${file}`).not.toContain(file);
    if (!cleared.has(file)) for (const next of importsOf(file)) visit(next, [...chain, file]);
    cleared.add(file);
  }
  for (const file of readdirSync('src', { recursive: true }))
    if (/\.(ts|svelte)$/.test(file)) visit(join('src', file), []);
  expect(cleared.size).toBeGreaterThan(100);
});
