import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './tools/browsers.ts';

export default defineConfig({
  testDir: 'test/browser',
  projects: [
    { name: 'quick', testIgnore: '**/slow/**' },
    { name: 'slow', testMatch: '**/slow/*.spec.ts' },
  ],
  // By default Playwright leaves half of the cores idle.
  workers: '100%',
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    // The headless shell is Chromium without its windows, and opens a page in about half the time.
    launchOptions: chromiumOptions(['chromium-headless-shell']),
  },
});
