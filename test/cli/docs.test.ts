import { execFileSync, execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLink } from '../../src/shell/routing/read-link.ts';
import { CLI } from './queenscope.ts';

const read = (page) => readFileSync(`docs/${page}.md`, 'utf8');
const blockOf = (page, language) =>
  new RegExp(`\`\`\`${language}\\n(.*?)\\n\`\`\``, 's').exec(read(page))[1];

test('every link in the teaching notes opens whole', () => {
  const links = [...read('teaching').matchAll(/8092\/#([^)]*)/g)].map(([, link]) => link);
  expect(links.length).toBeGreaterThan(10);
  expect(links.flatMap((link) => readLink(link).problems)).toEqual([]);
});

test.each(blockOf('cli', 'sh').split('\n'))('%s', (line) => {
  const command = line.replace('queenscope', `node ${CLI}`).replace(/ > .*/, '');
  expect(execSync(command, { encoding: 'utf8', stdio: 'pipe' })).toMatch(/\w+.*\n.*\w/);
});

test('the API’s example prints what its comments say', () => {
  const input = blockOf('api', 'js');
  const printed = execFileSync(process.execPath, ['--input-type=module'], {
    input,
    encoding: 'utf8',
  });
  const promised = [...input.matchAll(/\/\/ (.*)/g)].map(([, comment]) => comment).join('');
  expect(printed.replace(/\s/g, '')).toBe(promised.replace(/\s/g, ''));
});
