import { writeFileSync } from 'node:fs';
import { launch } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { chromiumOptions } from '../../tools/browsers.ts';
import { serveApp } from '../../tools/served-app.ts';
import { scratchFolder } from './scratch.ts';

const BOARDS = '[1, 3, 0, 2], [2, 0, 3, 1]';
const FILES = {
  // This leaves a spare interpreter waiting, in the process that is about to die.
  'a.py': `print(${BOARDS})`,
  // V8 ends its process when it is asked for a list as long as this.
  'b.js': `'x'.repeat(2 ** 28).split('');`,
  'c.py': `print(${BOARDS})`,
  'd.js': `console.log(${BOARDS});`,
};

// Playwright gives up on a page when any of its frames crashes, so Puppeteer drives this test. Its
// default flags are left out, because they put a sandboxed frame in the page's own process.
test('a program that kills its process takes neither the tab nor the next file', async () => {
  const { executablePath, args } = chromiumOptions();
  const browser = await launch({
    executablePath,
    ignoreDefaultArgs: true,
    args: [...args, '--headless', '--no-sandbox'],
  });
  const { url, stop } = await serveApp();
  onTestFinished(() => browser.close().finally(stop));
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(`${folder}/${name}`, text);

  const page = await browser.newPage();
  await page.goto(`${url}#view=lab`);
  const input = await page.waitForSelector('label::-p-text(Open files) input');
  await input.uploadFile(...Object.keys(FILES).map((name) => `${folder}/${name}`));
  const right = expect.stringContaining('both solutions');
  await expect
    .poll(() => page.$$eval('tbody tr', (rows) => rows.map((row) => row.textContent)), {
      timeout: 120_000,
    })
    .toEqual([right, expect.stringContaining('memory'), right, right]);
});
