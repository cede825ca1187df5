import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '../app.ts';
import { labOn } from '../lab.ts';

const read = (path) => readFileSync(`test/fixtures/${path}`, 'utf8');

function makeFolder(testInfo) {
  mkdirSync(testInfo.outputDir, { recursive: true });
  return testInfo.outputDir;
}

test('C and C++ run in the page, and the compiler is fetched once', async ({ page, app }) => {
  const lab = labOn(page, app);
  const fetched = [];
  page.on('request', (request) => request.url().endsWith('.bin') && fetched.push(request.url()));
  await app.open('view=lab&n=6');
  await lab.write(read('recursion/c-03-queens-vla.c'));
  expect(fetched).toEqual([]);
  await app.press('Run');
  await expect(page.getByRole('progressbar', { name: 'Loading the compiler' })).toBeVisible();
  await lab.says('placed a queen at row 2, column 1');
  expect(fetched.join()).not.toContain('library.pch');

  await page.reload();
  await lab.run(read('recursion/cpp-06-dice-sums.cpp'));
  await lab.says('chosen is changed on line 24');
  expect(fetched).toEqual([...new Set(fetched)]);

  await lab.run('#include <iostream>\nint main() {\n  std::cout << total;\n}');
  await lab.says("line 3: use of undeclared identifier 'total'");
  await expect(lab.output).toContainText('program.cpp:3:16');

  await lab.run('#include <stdio.h>\nint main() {\n  for (;;) puts("a");\n}');
  await lab.says(/printed more than|still running/);
});

test('a class’s C, C++ and recordings are marked together', async ({ page, app }) => {
  const lab = labOn(page, app);
  await app.open('view=lab&n=6');
  await lab.open({
    'ann.c': read('recursion/c-01-queens-lab.c'),
    'bob.c': read('recursion/c-03-queens-vla.c'),
    'cy.cpp': read('recursion/cpp-02-queens-baekjoon.cpp'),
    'dee.run': read('recordings/NQueens.run'),
  });
  await expect(page.getByRole('heading', { name: '4 files marked' })).toBeVisible({
    timeout: 120_000,
  });
  expect(String(await app.download('Download marks'))).toMatch(
    /ann\.c,.*right.*\s+bob\.c,.*wrong.*\s+cy\.cpp,.*right.*\s+dee\.run,.*right/,
  );
});

test('the steps for Java work as they are shown', async ({ page, app }, testInfo) => {
  const lab = labOn(page, app);
  const cwd = makeFolder(testInfo);
  await app.open('view=lab');
  await lab.run(read('recursion/java-03-queens-hashset.java'));
  await lab.says('Record this Java program');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const [java, ...files] = (await lab.verdict.locator('pre').innerText()).split(' ');
  for (const name of files) writeFileSync(`${cwd}/${name}`, await app.download(`Download ${name}`));
  execFileSync(java, files, { cwd, stdio: 'pipe' });
  await page
    .getByLabel('Open the recording')
    .setInputFiles(`${cwd}/${files[1].replace('.java', '.run')}`);
  await lab.says(/Wrong[^]*antiDiagonals/);
  await expect(page.getByRole('grid', { name: 'Board' })).toBeVisible();
});

test('the page follows `record --open --watch`', async ({ page, app }, testInfo) => {
  const lab = labOn(page, app);
  const cwd = makeFolder(testInfo);
  const save = (n) =>
    writeFileSync(`${cwd}/down.js`, `const down = (n) => n && down(n - 1);\ndown(${n});`);
  save(3);
  const args = [resolve('dist/node/cli.js'), 'record', 'down.js', '--open', '--watch'];
  // With no programs on its path, the command cannot open a real browser.
  const command = spawn(process.execPath, args, { cwd, env: { PATH: cwd } });
  try {
    let printed = '';
    command.stderr.on('data', (text) => (printed += text));
    await expect.poll(() => printed).toMatch(/http:\S+\s/);
    await page.goto(/http:\S+/.exec(printed)[0]);
    await lab.says('4 recursive calls');
    save(5);
    await lab.says('6 recursive calls');
    await expect(lab.editor).toContainText('down(5)');
    await page.goto('about:blank');
  } finally {
    command.kill();
  }
});
