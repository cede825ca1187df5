import { expect, test } from 'vitest';
import { KINDS } from '../../src/features/homework/assignment.ts';
import {
  expectedOf,
  SLIPS_IN_SEARCH,
  SLIPS_IN_TEST,
} from '../../src/features/homework/programs.ts';
import { brokenSolver, SOLVERS } from '../../src/features/grading/exercises.ts';
import { judge } from '../../src/features/grading/judge.ts';
import { runProgram } from '../unit/run-program.ts';

const SLIPS = [...SLIPS_IN_TEST, ...SLIPS_IN_SEARCH];
const PAIRS = SLIPS_IN_TEST.flatMap((first) => SLIPS_IN_SEARCH.map((second) => [first, second]));

async function judged(extension, n, slips) {
  const { text, kind } = brokenSolver(extension, n, slips);
  return judge({ ...(await runProgram(text, { n, kind })), source: text }, expectedOf({ n }));
}

test.each(['py', 'js'])('each slip changes one place of the solver in %s', (extension) => {
  for (const slip of SLIPS)
    expect(SOLVERS[extension].split(slip[extension][0]), slip[extension][0]).toHaveLength(2);
});

test.each(KINDS.mend.methods.flatMap((extension) => KINDS.mend.sizes.map((n) => [extension, n])))(
  'in %s at n = %i, no slip or pair of slips is harmless, and each has a search to watch',
  async (extension, n) => {
    expect((await judged(extension, n, [])).marks.verdict).toBe('right');
    // Python is slow to start, so its pairs are left to the other language.
    for (const slips of [...SLIPS.map((slip) => [slip]), ...(extension === 'js' ? PAIRS : [])]) {
      const { marks, followed } = await judged(extension, n, slips);
      const which = JSON.stringify(slips.map((slip) => slip[extension]));
      expect.soft(marks.verdict, which).toMatch(/wrong|partial/);
      expect.soft(followed, which).toBeDefined();
    }
  },
);
