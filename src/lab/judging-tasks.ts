import { judge, type Expected } from './judge.ts';
import { reportOn } from './report.ts';
import type { Outcome } from './running/record.ts';

/** What the judging worker can be asked. */
export const judgingTasks = {
  report: reportOn,
  marks: (work: string | Outcome, expected: Expected) => judge(work, expected).marks,
};
