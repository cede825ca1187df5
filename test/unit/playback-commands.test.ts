import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { getAction, PLAYBACK_COMMANDS } from '../../src/shell/commands.ts';
import { JUMP_COMMANDS } from '../../src/features/explore/commands.ts';
import { createModel } from '../../src/features/index.ts';
import { nQueens } from '../../src/problems/queens/index.ts';
import { watchSmallBoard } from '../../src/features/explore/go-to.ts';
import { Session } from '../../src/shell/session.svelte.ts';
import { loadPlaybackSettings } from '../../src/shell/storage/playback-settings.ts';
import { loadSettings } from '../../src/shell/storage/settings.ts';

import { Pool } from '../../src/core/workers/pool.ts';
import { createInlineWorker } from '../../src/core/workers/inline-worker.ts';
import { workerTasks } from '../../src/problems/worker-tasks.ts';

const COMMANDS = { ...PLAYBACK_COMMANDS, ...JUMP_COMMANDS };

async function open(fragment) {
  const pool = new Pool(() => createInlineWorker(workerTasks, setImmediate), 1);
  const host = { pool, settings: loadSettings(() => null), createModel, enterHistory() {} };
  const session = new Session(host, fragment);
  await session.model.explorer?.run.counted();
  return session;
}

const positionOf = ({ player }) => `${player.step}+${player.beat}`;

function run(session, name) {
  getAction(session, COMMANDS[name])();
  return positionOf(session);
}

function playOn(session) {
  while (session.player.direction) session.player.tick(0.1);
  return positionOf(session);
}

test('“Watch it solve 4 × 4” pauses on the first solution, and the second one is next', async () => {
  const session = await open('');
  watchSmallBoard(session);
  await session.model.explorer.run.counted();
  expect(playOn(session)).toBe('39+0');
  expect([run(session, 'nextSolution'), session.notice]).toEqual(['60+0', undefined]);
});

test('a search for the first solution does not deny that there are more', async () => {
  const session = await open('n=4&goal=first&step=39');
  run(session, 'nextSolution');
  expect(session.notice).toMatchObject({ text: expect.stringContaining('first'), isNote: true });
  session.notice.action.run();
  await session.model.explorer.run.counted();
  expect(run(session, 'nextSolution')).toBe('60+0');
});

test.each([
  [{ n: 8, strategy: 'backtrack' }, 'minconflicts', 'all', 'first'],
  [{ n: 8, strategy: 'minconflicts' }, 'forward', 'all', 'all'],
  [{ n: 8, strategy: 'minconflicts' }, 'forward', 'first', 'first'],
  [{ n: 24, strategy: 'minconflicts' }, 'forward', 'all', undefined],
])('%j, changed to %s after the goal %s, gets the goal %s', (search, strategy, earlier, goal) => {
  expect(nQueens.changeStrategy(search, strategy, earlier)).toEqual({ strategy, goal });
});

test('the top speed of a short search stays the same number in a long one', async () => {
  const session = await open('n=4');
  for (let press = 0; press < 9; press++) run(session, 'faster');
  session.change({ n: 8 });
  await session.model.explorer.run.counted();
  expect(session.player.rate).toBe(20);
});

describe('line by line, the result is reached', () => {
  test.each([
    ['by Go to end', 0, (session) => run(session, 'end')],
    ['by Go to end, from the last step', 94, (session) => run(session, 'end')],
    ['by stepping out of the first call', 0, (session) => run(session, 'out')],
    ['at the right edge of the timeline', 0, ({ player }) => player.drag(94)],
    ['by fast play', 0, (session) => (run(session, 'play'), playOn(session))],
  ])('%s', async (_, step, act) => {
    const session = await open(`n=4&stepping=lines&speed=20&step=${step}`);
    act(session);
    expect([positionOf(session), session.model.explorer.hasEnded]).toEqual(['94+1', true]);
    expect(session.current).toMatchObject({ step: 94, beat: 1 });
    expect(getAction(session, COMMANDS.end)).toBeUndefined();
  });
});

test.each([
  ['over', 'backtrack', ['11+0']],
  ['over', 'recurse', ['2+1', '6+1', '11+0']],
  ['over', 'solution', ['25+0']],
  ['out', 'solution', ['39+0']],
])('step %s with a breakpoint on %s stops at %j', async (command, tag, stops) => {
  const session = await open(`n=4&step=${command === 'over' ? 2 : 29}`);
  session.model.explorer.toggleBreakpoint(tag);
  expect(stops.map(() => run(session, command))).toEqual(stops);
});

test.each([
  ['{"speed":8,"breakpoints":["place"]}', { speed: 8, breakpoints: ['place'] }],
  ['{"speed":-1,"breakpoints":["place"]}', { breakpoints: ['place'] }],
  ['{"speed":8,"breakpoints":7}', { speed: 8, breakpoints: [] }],
  ['{', { breakpoints: [] }],
])('the stored playback settings %s give %j', (text, settings) => {
  expect(loadPlaybackSettings(() => ({ getItem: () => text }))).toEqual(settings);
});
