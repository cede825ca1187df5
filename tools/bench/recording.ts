import assert from 'node:assert';
import { nQueens } from '../../src/problems/queens/index.ts';
import { milestonesOf, watchMilestones } from './milestones.ts';
import { describeSeeks, ms, report, timed, timeSeeks } from './report.ts';

const LINK = 'n=12&strategy=backjump';
const STEPS = 9_742_536;

const reportCost = (measure: string, time: number, megabytes: number, of: string) =>
  report(measure, `${(time / 1000).toFixed(1)} s, ${megabytes.toFixed(0)} MB ${of}`);

export async function recording(): Promise<void> {
  const trace = nQueens.openTrace(nQueens.createSearch({ n: 12, strategy: 'backjump' }));
  const time = await timed(() => trace.extend());
  assert.equal(trace.total, STEPS);
  const peak = (process.resourceUsage().maxRSS * 1024) / 1e6;
  reportCost(
    'Record `backjump`, n = 12, in Node on one thread',
    time,
    peak,
    'for the process at its peak',
  );
  const [times] = await timeSeeks(STEPS, [trace]);
  report('Seek in that recording', describeSeeks(times));

  // Loaded only now, since Playwright's own memory would have counted towards the peak.
  const { counted, onStage } = await import('../stage.ts');
  const { heapAfterUse } = await import('./memory.ts');
  await onStage(async ({ open }) => {
    const page = await open(LINK, watchMilestones);
    await counted(page);
    const { shown, counted: recorded } = await milestonesOf(page);
    reportCost('The same recording in the page', recorded, await heapAfterUse(page), 'of heap');
    report('Until that page can be played', ms(shown));
  });
}
