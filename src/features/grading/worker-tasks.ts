import type { Work } from './observation.ts';
import { gradeWork } from './grade-work.ts';
import type { Expected } from './marks.ts';

/** The functions that the grading worker offers. */
export const gradingTasks = {
  grade: (work: Work, expected: Expected) => gradeWork(work, expected, { withPlayback: true }),
  marks: (work: Work, expected: Expected) => gradeWork(work, expected).marks,
};
