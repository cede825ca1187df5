import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { DATA_FILE } from '../../features/grading/submissions/references.ts';

const POLL_MS = 150;

function stamp(path: string): string {
  try {
    const { ino, size, mtimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs}`;
  } catch {
    return 'missing';
  }
}

/**
 * Notices when a file is saved. It polls, which also works for an editor that saves by renaming, for
 * a file that does not exist yet, and on a network drive.
 */
export class Watcher {
  private readonly stamps = new Map<string, string>();
  private isRunning = true;

  /** Call this before the file is read, so that no save is missed. */
  add(path: string): void {
    if (!this.stamps.has(path)) this.stamps.set(path, stamp(path));
  }

  /** A program may write its own data files, so their changes count only after its run. */
  endRun(): void {
    this.isRunning = false;
    for (const path of this.stamps.keys())
      if (DATA_FILE.test(path)) this.stamps.set(path, stamp(path));
  }

  /** Resolves once the files have changed and then stayed the same for a moment, or on `stop`. */
  async waitForSave(stop: AbortSignal): Promise<void> {
    let previous = '';
    while (!stop.aborted) {
      await sleep(POLL_MS);
      const changes = [...this.stamps]
        .filter(([path]) => !(this.isRunning && DATA_FILE.test(path)))
        .flatMap(([path, old]) => (stamp(path) === old ? [] : `${path} ${stamp(path)}`))
        .join();
      if (changes && changes === previous) return;
      previous = changes;
    }
  }
}
