import type { ProgramRun } from './evidence.ts';
import { judge, type Expected } from './judge.ts';
import { reportOn } from './report.ts';

/** What the judging worker can be asked. */
export const judgingTasks = {
  report: reportOn,
  marks: (work: string | ProgramRun, expected: Expected) => judge(work, expected).marks,
};
