import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '../../core/user-error.ts';
import type { Language, Recording } from '../../features/grading/recording/format.ts';
import { formatRunFile } from '../../features/grading/recording/run-file.ts';
import { tryToOpen } from '../serve.ts';
import { chooseDestination, saveRunFile } from './destination.ts';
import { loadProgram, type Program } from './program-files.ts';
import { ProgramInput } from './program-input.ts';
import type { Runner } from './runner.ts';
import { listNotes } from './summary.ts';
import { Viewer } from './viewer.ts';
import { Watcher } from './watcher.ts';

interface RecordFlags {
  output?: string;
  seconds: number;
  open?: boolean;
  watch?: boolean;
}

/** A runner is loaded only when it is needed, since some bring a whole parser. */
async function loadRunner(language: Language): Promise<Runner> {
  if (language === 'python') return (await import('./python.ts')).recordPython;
  if (language === 'java') return (await import('./java.ts')).recordJava;
  if (language === 'c' || language === 'cpp') return (await import('./c.ts')).recordC;
  return (await import('./javascript.ts')).recordJavaScript;
}

const say = (message: string) => void process.stderr.write(`queenscope: ${message}\n`);

/** One use of the command, which makes one recording, or one for each save. */
class Session {
  private readonly input: ProgramInput;
  private readonly viewer: Viewer | undefined;
  private hasRecorded = false;

  /** `stop` is aborted when the user ends the command. */
  constructor(
    private readonly files: string[],
    private readonly flags: RecordFlags,
    private readonly stop: AbortSignal,
  ) {
    this.input = new ProgramInput(process.stdin, !!flags.watch);
    this.viewer = flags.open ? new Viewer(!!flags.watch) : undefined;
  }

  async recordOnce(): Promise<void> {
    const program = await loadProgram(this.files, () => {});
    const path = chooseDestination(program, this.flags.output);
    await this.publish(program, path, await this.run(program, this.stop));
    if (this.viewer && !this.stop.aborted) await once(this.stop, 'abort');
  }

  async recordEachSave(): Promise<void> {
    while (!this.stop.aborted) {
      const watcher = new Watcher();
      const saved = new AbortController();
      const waiting = watcher.waitForSave(this.stop).then(() => saved.abort());
      try {
        const program = await loadProgram(this.files, (path) => watcher.add(path));
        const path = chooseDestination(program, this.flags.output);
        const recording = await this.run(program, saved.signal);
        watcher.endRun();
        if (this.stop.aborted || !saved.signal.aborted)
          await this.publish(program, path, recording);
      } catch (error) {
        // A file may be missing for a moment, but a mistake in the command line will not go away.
        if (!(error instanceof UserError && this.hasRecorded)) throw error;
        say(error.message);
      }
      await waiting;
      if (!this.stop.aborted) say('A file was saved, so the program runs again.');
    }
  }

  close(): void {
    this.input.close();
    this.viewer?.close();
  }

  private async run(program: Program, stop: AbortSignal): Promise<Recording> {
    const runner = await loadRunner(program.language);
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'queenscope-')));
    try {
      return await runner({
        program,
        folder,
        stop,
        input: this.input,
        seconds: this.flags.seconds,
      });
    } finally {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  private async publish(program: Program, path: string, recording: Recording): Promise<void> {
    const text = formatRunFile(recording);
    saveRunFile(path, text);
    process.exitCode = recording.ending.cause === 'finished' ? 0 : 1;
    if (process.stderr.isTTY && /[^\n]$/.test(recording.output.slice(-1)))
      process.stderr.write('\n');
    listNotes(program, recording).forEach(say);
    const url = this.stop.aborted ? undefined : await this.viewer?.show(text);
    const how = url ? `See it at ${url}` : 'To see it, add --open, or open that file in the Lab.';
    say(`The recording is in ${path}. ${how}`);
    if (this.hasRecorded || this.stop.aborted) return;
    this.hasRecorded = true;
    if (this.flags.watch) say('Each save makes a new recording. Press Ctrl-C to stop.');
    else if (url) say('Press Ctrl-C when you have finished.');
    if (url) await tryToOpen(url);
  }
}

/** Runs `queenscope record`. It exits with 0 only if the program finished. */
export async function record(files: string[], flags: RecordFlags): Promise<void> {
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stopping.abort());
  // Other commands exit when their reader closes the pipe. This one still has a recording to write.
  for (const stream of [process.stdout, process.stderr])
    stream.removeAllListeners('error').on('error', () => {});
  const session = new Session(files, flags, stopping.signal);
  try {
    await (flags.watch ? session.recordEachSave() : session.recordOnce());
  } finally {
    stopping.abort();
    session.close();
  }
}
