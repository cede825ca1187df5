import { chromium, type Browser, type Page } from '@playwright/test';
import { chromiumOptions } from './browsers.ts';
import { serveApp } from './served-app.ts';

export interface Stage {
  browser: Browser;
  /** A fresh page on a link of the built app. */
  open(link: string, prepare?: (page: Page) => unknown): Promise<Page>;
}

export async function onStage(
  use: (stage: Stage) => Promise<void>,
  flags: string[] = [],
): Promise<void> {
  const { url, stop } = await serveApp();
  const options = chromiumOptions();
  const browser = await chromium.launch({ ...options, args: [...options.args, ...flags] });
  async function open(link: string, prepare?: (page: Page) => unknown) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.setDefaultTimeout(600_000);
    await prepare?.(page);
    await page.goto(`${url}#${link}`);
    await page.waitForSelector('[data-timeline]');
    return page;
  }
  await use({ browser, open }).finally(() => browser.close().finally(stop));
}

export const counted = (page: Page) =>
  page.waitForFunction(() => !document.querySelector('progress'));

export async function playFlatOut(page: Page): Promise<void> {
  await page.locator('[aria-valuetext]').press('End');
  await page.keyboard.press('k');
}
