import { readFileSync } from 'node:fs';
import { expect, test } from '../app.ts';

// These links are in people's slides. Add to the file, and never change a line of it.
for (const { link, step, queens, says } of JSON.parse(
  readFileSync('test/fixtures/links.json', 'utf8'),
)) {
  test(`#${link} opens its moment`, async ({ app }) => {
    await app.open(link);
    await app.isAt(step);
    await expect(app.status).toContainText(says);
    const drawn = (row, col) =>
      link.includes('origin=bottom&fill=columns') ? [queens.length - 1 - col, row] : [row, col];
    expect(await app.queens()).toEqual(
      queens.flatMap((col, row) => (col < 0 ? [] : [drawn(row, col)])),
    );
  });
}

const MARKUP = '<img src=x onerror=a()>';

test('a bad link says what was wrong, and opens a working page', async ({ app, page }) => {
  for (const [link, says] of [
    ['n=0', '“0”'],
    ['n=-3', '“-3”'],
    ['n=8.5', '“8.5”'],
    ['n=1e9', '“1e9”'],
    ['step=abc', '“abc”'],
    ['step=19925', 'the last is 19,924'],
    ['strategy=magic', '“magic”'],
    [`given=${'1'.repeat(2 ** 20)}`, '16 KiB'],
    [`goal=${encodeURIComponent(MARKUP)}`, MARKUP],
  ]) {
    await app.open(link);
    await expect(app.alert).toContainText(says);
    await page.keyboard.press('Home');
    await app.press('Step forward');
    await app.hasLink('step=1');
  }
});

test('markup typed into a field stays text', async ({ app }) => {
  await app.open('step=7');
  await app.enter('Step number', MARKUP);
  await expect(app.alert).toContainText(MARKUP);
  await app.isAt(7);
});

test('corrupt settings do not stop the app', async ({ app, page }) => {
  await page.addInitScript(() => localStorage.setItem('queenscope.settings', '{"theme":'));
  await app.open('step=7');
  await app.isAt(7);
});

test('a range past the end is named and dropped', async ({ app }) => {
  await app.open('n=4&from=200');
  await expect(app.alert).toContainText('Step 200 is past the end: the last is 94');
  await app.hasLink('n=4');
});

test('keys after a question mark are offered, not ignored', async ({ app, page, url }) => {
  await page.goto(`${url}?n=4&step=3&utm_source=slides`);
  await app.press('Open it with #');
  await app.hasLink('n=4&step=3');
  await app.isAt(3);
});
