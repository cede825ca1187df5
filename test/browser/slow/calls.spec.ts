import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '../app.ts';
import { labOn } from '../lab.ts';

const sample = (name) => readFileSync(`test/fixtures/recursion/${name}`, 'utf8');

test('an example opens with one click, and its link opens at the same step', async ({
  page,
  app,
}) => {
  const lab = labOn(page, app);
  await app.open('view=lab');
  await lab.verdict.getByText('JavaScript', { exact: true }).click();
  await app.press('Fibonacci');
  await lab.says('15 recursive calls, 5 deep');
  await expect(lab.output).toHaveText('5');
  await app.press('Show the step');
  await expect(app.status).toContainText('fib(4) calls fib(2)');
  await app.press('Step over');
  await expect(app.status).toContainText('fib(2) returns 1');
  await app.press('Step out');
  await expect(app.status).toContainText('fib(4) returns 3');
  await app.hasLink(`view=lab&step=${await app.step()}&example=fibonacci.js`);
  await page.reload();
  await expect(app.status).toContainText('fib(4) returns 3');
  await expect(lab.output).toHaveText('Nothing yet');

  await app.press('Share');
  await app.press('Figure');
  expect(String(await app.download('Download SVG'))).toMatch(/Call tree at step[^]*→ 3/);
  await page.getByRole('dialog').getByText('Variables', { exact: true }).click();
  expect(String(await app.download('Download SVG'))).toContain('fib(n=5)');
});

test('a hint goes to its step, and a breakpoint stops on the student’s line', async ({
  page,
  app,
}) => {
  const lab = labOn(page, app);
  await app.open('view=lab');
  await lab.run(sample('py-02-permutations.py'));
  await lab.says('Should that choice be undone');
  await app.press('Show the step');
  await expect(app.status).toContainText('It leaves changed: used[3] from False to True');
  await expect(lab.lit).toHaveText(/for i, ch/);

  await page.locator('.cm-lineNumbers').getByText('8', { exact: true }).click();
  await app.press('Go to start');
  await app.press('Next breakpoint');
  await expect(lab.lit).toHaveText(/print/);
  await expect(lab.output).toHaveText('ABCD');
  await expect(page.getByRole('group', { name: 'Lists and grids' })).toContainText(
    /word\s*A\s*0\s*B/,
  );
});

test('an extra line leads to the call that printed it', async ({ page, app }) => {
  const lab = labOn(page, app);
  await app.open('view=lab');
  await app.press('Input');
  await page.getByRole('textbox', { name: 'Standard input' }).fill('2');
  await app.press('Expected output');
  await page.getByRole('textbox', { name: 'Expected output' }).fill('00\n01\n10\n12');
  await lab.run(
    `const n = +prompt();\nfunction go(s) {\n  if (s.length === n) return console.log(s);\n  go(s + 0);\n  go(s + 1);\n}\ngo('');`,
  );
  await lab.says('3 matching, 1 extra, 1 missing');
  await lab.verdict.getByRole('button', { name: '11' }).click();
  await expect(
    page.getByRole('group', { name: 'Calls' }).getByRole('listitem').last(),
  ).toContainText("go(s='11')");
});

test('a queens solver has both trees, and its guess can be dismissed', async ({ page, app }) => {
  const lab = labOn(page, app);
  await app.open('view=lab&example=queens.js');
  await lab.says('both solutions');
  await app.press('Calls');
  await expect(page.getByRole('region', { name: 'Call tree' })).toBeVisible();
  await app.press('N-Queens, n = 4, the column is col');
  await app.press('It is not a queens solver');
  await lab.says('Finished');
  await app.press('Check it as N-Queens');
  await lab.says('both solutions');
});

test('a queens solver that the Lab misses can be named as one', async ({ page, app }) => {
  const lab = labOn(page, app);
  await app.open('view=lab');
  await lab.run(
    'const n = 4, p = [];\nfunction go(r) {\n  if (r === n) return console.log(p.join(" "));\n  for (let c = 0; c < n; c++) if (!p.includes(c)) { p.push(c); go(r + 1); p.pop(); }\n}\ngo(0);',
  );
  await lab.says('Finished');
  await app.press('Not judged. Check its output…');
  await app.press('Check it as N-Queens');
  await lab.says('the diagonals are never checked');
});

test('a run that is too long offers a smaller size', async ({ page, app }) => {
  const lab = labOn(page, app);
  await app.open('view=lab');
  await lab.run(
    'function fib(n) {\n  return n < 2 ? n : fib(n - 1) + fib(n - 2);\n}\nconsole.log(fib(33));',
  );
  await lab.says('The recording stops after');
  await lab.verdict.getByRole('button', { name: 'in place of 33' }).click();
  await lab.says(/\d recursive calls, 1\d deep/);
});

for (const [colorScheme, viewport] of [
  ['light', { width: 1280, height: 720 }],
  ['dark', { width: 360, height: 740 }],
])
  test(`a call tree with its hint passes axe and fits ${viewport.width} px`, async ({
    page,
    app,
  }) => {
    const lab = labOn(page, app);
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await app.open('view=lab&exercise=8.js');
    await app.press('Run');
    await app.press('It goes wrong here');
    await lab.says('does not show the bug');
    await app.press('Show me');
    await lab.says('Should that line save a copy?');
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  });

test('the call tree can be resized with the keyboard', async ({ page, app }) => {
  await app.open('view=lab');
  await labOn(page, app).verdict.getByText('JavaScript', { exact: true }).click();
  await app.press('Fibonacci');
  const variables = page.getByRole('region', { name: 'Variables' });
  const { height } = await variables.boundingBox();
  await app.press('Panels and settings');
  await page.getByRole('slider', { name: 'Call tree height' }).press('Home');
  await expect.poll(async () => (await variables.boundingBox()).height).toBeGreaterThan(height);
});
