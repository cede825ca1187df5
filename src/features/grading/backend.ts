import { UserError } from '../../core/user-error.ts';
import type { Remote } from '../../core/workers/pool.ts';
import type { Route } from '../../shell/routing/route.ts';
import { pickTestCase, type TestCase } from '../../shell/storage/test-case.ts';
import { checkOutputBytes, checkProgramBytes } from './limits.ts';
import type { Expected } from './marks.ts';
import type { Work } from './observation.ts';
import type { Recording } from './recording/format.ts';
import type { Draft } from './submissions/drafts.ts';
import { createNotOutputError, isOtherLanguage, type Kind } from './submissions/languages.ts';
import { hasResult } from './submissions/result-marker.ts';
import type { gradingTasks } from './worker-tasks.ts';

export interface RunOptions {
  input: string;
  seconds: number;
  /** Aborting it ends the program, which still gives a recording. */
  stop: AbortSignal;
  /**
   * It is called with the fraction of Python that has loaded, and with undefined once Python has
   * started.
   */
  onLoading(share: number | undefined): void;
}

/**
 * Runs programs and grades them. In the page it uses workers, and in tests it uses the same thread.
 */
export interface GradingBackend {
  run(source: string, kind: Exclude<Kind, 'output'>, options: RunOptions): Promise<Recording>;
  grade<Result>(
    task: (tasks: Remote<typeof gradingTasks>) => Promise<Result>,
    signal: AbortSignal,
  ): Promise<Result>;
}

/** The settings that work is graded under. */
export type Rule = Pick<Route<'lab'>, 'n' | 'sizing' | 'goal'>;

export function getExpected({ goal, sizing, n }: Rule, testCase: TestCase = {}): Expected {
  const { input, expected: text, anyOrder = false } = pickTestCase(testCase);
  return {
    goal,
    size: sizing === 'required' ? n : undefined,
    output: text === undefined ? undefined : { text, anyOrder, hasInput: !!input },
  };
}

/** A program that asks for input gets the link's n, unless the user has typed something else. */
export const getInput = ({ n }: Pick<Rule, 'n'>, { input }: TestCase): string => input || String(n);

const OTHER_LANGUAGES =
  'The Lab runs Python, JavaScript and TypeScript. Run any other language yourself, and give the Lab what it prints.';

/**
 * Runs the draft if it is a program, and returns its text if it is an output. It throws a
 * `UserError` for a text that the Lab cannot take.
 */
export async function prepareWork(
  backend: GradingBackend,
  { text, kind }: Required<Pick<Draft, 'text' | 'kind'>>,
  options: RunOptions,
): Promise<Work> {
  (kind === 'output' ? checkOutputBytes : checkProgramBytes)(new Blob([text]).size);
  if (kind !== 'output') return backend.run(text, kind, options);
  if (hasResult(text.slice(0, 5000)))
    throw new UserError(
      'This is a homework result. Mark it under Lessons, “Set or mark homework”.',
    );
  if (isOtherLanguage(text)) throw createNotOutputError(OTHER_LANGUAGES);
  return text;
}
