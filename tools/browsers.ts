import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const CHROMIUMS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const FIREFOXES = ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'];

/** The same painting on every machine, and no traffic of the browser's own. */
const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function find(setting: string, names: string[]): string | undefined {
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen))
    throw new Error(`${setting} is ${chosen}, which does not exist.`);
  return (
    chosen || (names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined)
  );
}

function chromiumPath(preferred: string[]): string {
  const asRoot = process.getuid?.() === 0 ? '' : 'sudo ';
  const installers = [
    'npx playwright install --with-deps --no-shell chromium',
    `${asRoot}apt-get update && ${asRoot}apt-get install -y --no-install-recommends chromium`,
  ];
  const look = () => find('CHROME_PATH', [...preferred, ...CHROMIUMS, chromium.executablePath()]);
  for (const installer of installers) {
    if (look()) break;
    console.log(`No Chromium or Chrome was found. Running: ${installer}`);
    spawnSync(installer, { shell: true, stdio: 'inherit' });
  }
  const path = look();
  if (path) return path;
  throw new Error('Chromium could not be installed. Install it or Chrome, or set CHROME_PATH.');
}

/** Installs Chromium if the machine has none. */
export const chromiumOptions = (preferred: string[] = []) => ({
  executablePath: chromiumPath(preferred),
  args: CHROMIUM_FLAGS,
});

export function firefoxPath(): string {
  const path = find('FIREFOX_PATH', FIREFOXES);
  if (path) return path;
  throw new Error('Firefox was not found. Install it, or set FIREFOX_PATH.');
}
