import type { Queens } from '../../problems/queens/rules/board.ts';
import type { BugEffects } from './bugs/annotations.ts';
import { createUnsureMarks, type Marks } from './marks.ts';
import type { ReportedBoard } from './outputs/reported-board.ts';
import type { StudentPlayback } from './search/playback.ts';

/** The grade of one piece of work. It is plain data, so that a worker can send it. */
export interface Grade {
  marks: Marks;
  /** The size to draw. It may be a guess, unlike the size in the marks. */
  n?: number;
  /** The reason for the verdict. The marks' message is this sentence with the likely cause. */
  sentence: string;
  cause?: string;
  notes: string[];
  /** The first few invalid boards. */
  invalid: ReportedBoard[];
  /** The first few solutions that were not reported. */
  missing: Queens[];
  /** The student's search. It is set only if playback was asked for. */
  playback?: StudentPlayback;
  /**
   * The effects of the bug, to draw on the student's tree or else on that of a correct search. It
   * too is set only if playback was asked for.
   */
  bugEffects?: BugEffects;
}

/** Creates the grade for work that the Lab cannot read or run. */
export const createUnsureGrade = (sentence: string, n?: number): Grade => ({
  marks: createUnsureMarks(sentence, n),
  sentence,
  notes: [],
  invalid: [],
  missing: [],
});
