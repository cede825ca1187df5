import { readFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { serveApp } from '../../tools/served-app.ts';

export { expect };

/** Waits until the first view has been built, and so takes keys. */
export const ready = (page) => expect(page.locator('.app')).toHaveCSS('opacity', '1');

/** The page, by the roles and names that the docs promise. */
export function appOn(page, url) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  return {
    button,
    timeline,
    status: page.getByRole('status'),
    field: (name) => page.getByLabel(name, { exact: true }),
    tile: (number) => page.getByRole('button', { name: `Solution ${number}, ` }),
    alert: page.getByRole('alert'),
    tree: page.getByRole('application', { name: 'Search tree' }),
    async open(link = '') {
      await page.goto(`${url}#${link}`);
      await ready(page);
    },
    press: (name) => button(name).click(),
    mode: (name) => page.getByLabel('Mode', { exact: true }).selectOption(name),
    codeMenu: () => page.getByRole('button', { name: 'language, copy and breakpoints' }).click(),
    view: (name) => page.getByRole('link', { name, exact: true }).click(),
    cell: (row, col) =>
      page.getByRole('gridcell', { name: new RegExp(`^row ${row}, column ${col}(,|$)`) }),
    step: async () => Number(await timeline.inputValue()),
    isAt: (step) => expect(timeline).toHaveValue(String(step)),
    /** The order of a link's keys means nothing. */
    hasLink: (link) =>
      expect
        .poll(() => new URL(page.url()).hash.slice(1).split('&').sort())
        .toEqual(link.split('&').sort()),
    async counted() {
      // A view that is still loading has no progress bar yet.
      await expect(page.locator('[aria-busy]')).toHaveCount(0);
      await expect(page.getByRole('progressbar')).toHaveCount(0, { timeout: 120_000 });
    },
    /** As [y, x] from the top left. */
    queens: () =>
      page
        .getByRole('grid', { name: 'Board' })
        .evaluate((grid) =>
          [...grid.children].flatMap((row, y) =>
            [...row.children].flatMap((cell, x) =>
              cell.ariaLabel.endsWith('queen') ? [[y, x]] : [],
            ),
          ),
        ),
    async enter(field, text) {
      const box = page.getByLabel(field, { exact: true });
      await box.fill(String(text));
      await box.press('Enter');
    },
    async download(name, role = 'button') {
      const started = page.waitForEvent('download');
      await page.getByRole(role, { name, exact: true }).click();
      return readFile(await (await started).path());
    },
  };
}

/** Every test fails on a console error, and on a request that leaves this machine. */
export const test = base.extend({
  url: [
    // Playwright reads a fixture's needs from this pattern.
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const { url, stop } = await serveApp();
      await use(url);
      stop();
    },
    { scope: 'worker' },
  ],
  async app({ page, url }, use) {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack || error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on(
      'request',
      (request) => /^https?:(?!\/\/127\.0\.0\.1)/.test(request.url()) && faults.push(request.url()),
    );
    await use(appOn(page, url));
    expect(faults).toEqual([]);
  },
});

/** Opens a course page that holds a snippet, and gives the app inside its frame. */
export async function embedIn(page, url, snippet) {
  const body = `<h1>Course</h1><div style="width: 700px">${snippet}</div><p style="height: 200vh">`;
  await page.route('**/course', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${url}course`);
  return appOn(page.frameLocator('iframe'));
}

/** Notes in `window.sent` the name and the board size of every task that goes to a worker. */
export const watchWorkers = (page) =>
  page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.sent = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      window.sent.push(`${message.path} ${message.argumentList[0].value.n}`);
      postMessage.call(this, message, ...rest);
    };
  });

export async function pointIn(locator, across, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width * across, y + height * down];
}
