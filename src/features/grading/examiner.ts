import { hasResult } from '../homework/result.ts';
import type { Route } from '../../shell/routing/route.ts';
import type { Expected } from './judge.ts';
import type { Draft } from './drafts.ts';
import type { ProgramRun } from './evidence.ts';
import type { judgingTasks } from './judging-tasks.ts';
import { isCompiled, notOutput, type Kind } from './languages.ts';
import { checkOutputBytes, checkProgramBytes } from './limits.ts';
import type { Outcome } from './running/record.ts';
import { UserError } from '../../core/user-error.ts';
import type { Remote } from '../../core/workers/pool.ts';

export interface RunOptions {
  n: number;
  seconds: number;
  /** Ends the program, which still gives an outcome. */
  stop: AbortSignal;
  /** Called with the share of Python that has arrived, and with undefined once it has started. */
  onLoading(share: number | undefined): void;
}

/** Runs programs and judges them, off the page's thread. The page supplies it. */
export interface Examiner {
  run(source: string, kind: Exclude<Kind, 'output'>, options: RunOptions): Promise<Outcome>;
  judge<Result>(
    task: (tasks: Remote<typeof judgingTasks>) => Promise<Result>,
    signal: AbortSignal,
  ): Promise<Result>;
}

export const expectedBy = ({
  goal,
  sizing,
  n,
}: Pick<Route, 'goal' | 'sizing' | 'n'>): Expected => ({
  goal,
  size: sizing === 'required' ? n : undefined,
});

const OTHER_LANGUAGES =
  'The Lab runs Python, JavaScript and TypeScript. Run any other language yourself, and give the Lab what it prints.';

/** An output as it is, or the outcome of running a program. */
export async function workOf(
  examiner: Examiner,
  { text, kind }: Required<Draft>,
  options: RunOptions,
): Promise<string | ProgramRun> {
  (kind === 'output' ? checkOutputBytes : checkProgramBytes)(new Blob([text]).size);
  if (kind !== 'output') return { ...(await examiner.run(text, kind, options)), source: text };
  if (hasResult(text.slice(0, 5000)))
    throw new UserError(
      'This is a homework result. Mark it under Lessons, “Set or mark homework”.',
    );
  if (isCompiled(text)) throw notOutput(OTHER_LANGUAGES);
  return text;
}
