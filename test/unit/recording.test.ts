import { toQueensFrame } from '../../src/problems/queens/frame.ts';
import { expect, test, vi } from 'vitest';
import { Run } from '../../src/core/playback/run.svelte.ts';
import { UserError } from '../../src/core/user-error.ts';
import { Pool } from '../../src/core/workers/pool.ts';
import { Notation } from '../../src/problems/queens/notation.ts';
import { describeStep } from '../../src/problems/queens/sentences/steps.ts';
import { workerTasks } from '../../src/problems/worker-tasks.ts';
import { counted, createSearch, openTrace, traceOfEvents } from './support.ts';

const SEARCH = createSearch({ n: 9, strategy: 'backjump' });

/** A worker on this thread, with the shortest of slices. */
const fakePool = () =>
  new Pool(
    () => ({
      terminate() {},
      sliceMs: 0,
      tasks: { record: async (...task) => structuredClone(workerTasks.record(...task)) },
    }),
    2,
  );

const traceOf = (events, n = 4) => traceOfEvents(createSearch({ n }), events);
const move = (type) => (row, col) => ({ type, row, col });
const [place, remove] = [move('place'), move('backtrack')];

test('a recording is usable while it grows, and its moments do not change afterwards', async () => {
  const trace = openTrace(SEARCH);
  const momentAt = (step) => {
    const snapshot = trace.at(step);
    return { ...snapshot, node: undefined, frames: snapshot.frames.map(toQueensFrame) };
  };
  const early = [momentAt(trace.lastKnownStep)];
  expect([trace.total, trace.lastKnownStep > 1000]).toEqual([undefined, true]);
  await trace.extendOn(fakePool(), { onProgress: () => early.push(momentAt(trace.lastKnownStep)) });
  expect(early.length).toBeGreaterThan(20);
  expect(early.map(({ step }) => momentAt(step))).toEqual(early);
  expect(trace.totals).toEqual(counted(SEARCH).totals);
});

test('a recording that is stopped, or overtaken on this thread, carries on', async () => {
  const trace = openTrace(SEARCH);
  const stop = new AbortController();
  const stopped = trace.extendOn(fakePool(), {
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  await expect(stopped).rejects.toThrow(/abort/);
  const resumed = trace.extendOn(fakePool());
  trace.extend(trace.lastKnownStep + 1);
  await resumed;
  expect([...trace.eventsFrom(0)]).toEqual([...counted(SEARCH).eventsFrom(0)]);
});

test('solutions come in batches that grow the recording as they need', async () => {
  const trace = openTrace(SEARCH);
  const [nextBatch, found] = [trace.solutionBatches(fakePool()), []];
  for (let batch; (batch = await nextBatch(new AbortController().signal));) found.push(...batch);
  expect(found).toEqual([...counted({ n: 9 }).solutions()]);
});

test('a solver that tries half a row, from the right, and attacks itself is shown as it is', () => {
  const trace = traceOf([
    place(0, 3),
    place(1, 3),
    remove(1, 3),
    place(1, 0),
    remove(1, 0),
    remove(0, 3),
    place(0, 1),
  ]);
  expect(trace.totals).toMatchObject({
    steps: 7,
    placements: 4,
    backtracks: 3,
    profile: [1, 2, 2, 0, 0],
  });
  expect(trace.at(2).state.queens).toEqual([3, 3, -1, -1]);
  expect([3, 5, 6].map((step) => trace.at(step).event.next)).toEqual([0, null, 1]);
  const spans = trace.callOf(trace.root).children.map(({ start, end }) => [start, end]);
  expect(spans).toEqual([
    [1, 6],
    [7, Infinity],
  ]);
});

test.each([
  [place(0, 2), 'in a row that has one already'],
  [place(1, 4), 'not on the board'],
  [remove(0, 0), 'does not hold the latest one'],
])('a stream is cut off at %j, and what came before stays usable', (event, message) => {
  const trace = traceOf([place(0, 1), event]);
  expect(() => trace.extend()).toThrow(message);
  expect(trace.at(1).state.queens).toEqual([1, -1, -1, -1]);
});

test('a stop costs the worker no work, and two readers share each chunk', async () => {
  const asked = vi.spyOn(workerTasks, 'record');
  const [trace, pool, stop] = [openTrace(SEARCH), fakePool(), new AbortController()];
  const onProgress = () => trace.lastKnownStep > 20_000 && stop.abort();
  await trace.extendOn(pool, { signal: stop.signal, onProgress }).catch(() => {});
  await Promise.all([trace.extendOn(pool), trace.extendOn(pool)]);
  const chunks = asked.mock.results.map(({ value }) => value);
  asked.mockRestore();
  expect(chunks.filter(({ from, numbers }) => from > 10_000 && !numbers.length)).toEqual([]);
  expect(trace.totals).toEqual(counted(SEARCH).totals);
});

test('what waits for a run is let go when the run meets a limit', async () => {
  const pool = { run: () => Promise.reject(new UserError('Too long.')) };
  const run = new Run(openTrace(SEARCH), pool);
  await run.counted();
  expect([run.totals, run.expectedSteps]).toEqual([undefined, run.lastKnownStep]);
});

test.each([
  [[]],
  [[{ type: 'check', row: 1, col: 0, safe: false, reason: 'diagonal', by: [0, 1] }]],
  [[place(1, 0), remove(1, 0)]],
])('no reason is made up for a call that gives up after %j', (events) => {
  const trace = traceOf([place(0, 1), ...events, remove(0, 1)]);
  expect(describeStep(trace.at(trace.total).event, new Notation(4))).toMatch(
    /^The queen at row 0, column 1 is removed; /,
  );
});

test('a jump that names no blame is not said to end the search', () => {
  const trace = traceOf([
    place(0, 0),
    place(1, 2),
    { ...remove(1, 2), skipped: true },
    remove(0, 0),
    place(0, 1),
  ]);
  expect([3, 4].map((step) => describeStep(trace.at(step).event, new Notation(4)))).toEqual([
    'Row 2 has no free square, so the queen at row 1, column 2 is removed; row 1’s loop stops early, so that call returns.',
    'Row 1 is left unfinished, so the queen at row 0, column 0 is removed; row 0’s loop resumes at column 1.',
  ]);
});

test('a solution that is reported twice gets two numbers', () => {
  const solution = { type: 'solution', queens: [0] };
  const trace = traceOf([place(0, 0), solution, solution, remove(0, 0)], 1);
  expect([trace.at(3).event.number, trace.solution(2).step, trace.solution(3)]).toEqual([
    2,
    3,
    undefined,
  ]);
});
