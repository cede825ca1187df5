import { execFileSync } from 'node:child_process';
import { events } from '../../src/index.ts';
import { baselineCounter, C_COUNTER } from './counting.ts';
import { inTurns, ms, percentile, report, timed } from './report.ts';

const ROUNDS = 5;
const CLI = 'dist/node/cli.js';

const onOneCore =
  (...words: string[]) =>
  () =>
    timed(() => execFileSync('taskset', ['-c', '0', ...words]));
const stats = (...words: string[]) => onOneCore(process.execPath, CLI, 'stats', ...words);

/** Times whole processes, with the start of Node and everything else that a user waits for. */
export async function command(): Promise<void> {
  baselineCounter();
  const times = await inTurns(ROUNDS, [
    onOneCore(C_COUNTER, '16'),
    stats('16'),
    stats('20', '--problem', 'subsets'),
    stats('9', '--problem', 'permutations'),
  ]);
  const [c, queens, subsets, permutations] = times.map((some) => percentile(some, 50));
  report(
    '`queenscope stats 16`',
    `${ms(queens)}, ${(c / queens).toFixed(1)} × as fast as C (${ms(c)})`,
  );
  report('`queenscope stats 20 --problem subsets`', ms(subsets));
  report('`queenscope stats 9 --problem permutations`', ms(permutations));
}

export async function streaming(): Promise<void> {
  let steps = 0;
  const readAll = (facts: boolean) => () =>
    timed(() => {
      for (const { step } of events({ n: 11, facts })) steps = step;
    });
  const times = await inTurns(ROUNDS, [readAll(false), readAll(true)]);
  const [plain, withFacts] = times.map((some) => (steps / percentile(some, 50) / 1000).toFixed(1));
  report(
    '`events({ n: 11 })`',
    `${plain} million events a second; ${withFacts} million with facts`,
  );
}
