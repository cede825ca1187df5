import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder outside the checkout, which lasts for one test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'queenscope-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
