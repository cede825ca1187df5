import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { findStepAtLine } from '../../src/core/playback/breakpoints.ts';
import { stepOut, stepOver } from '../../src/core/playback/step-over.ts';
import { Speed, Player } from '../../src/core/playback/player.svelte.ts';
import { counted, SEED, solverSteps, STRATEGY_IDS } from './support.ts';

describe('player', () => {
  const sequence = { first: 0, lastKnownStep: 1000, last: 1000, expectedSteps: 1000 };
  function after(frames, rate, step = 0, direction = 1, own = {}) {
    const player = new Player({ ...sequence, ...own }, new Speed(rate), step);
    player.play(direction);
    frames.forEach((seconds) => player.tick(seconds));
    return [player.step, player.direction];
  }
  const seconds = (count) => new Array(count * 16).fill(1 / 16);

  test('takes its first step at once, and then keeps its rate either way', () => {
    expect(after(seconds(4), 0.5)).toEqual([3, 1]);
    expect(after(seconds(2), 8, 500, -1)).toEqual([483, -1]);
  });

  test('at top speed, runs the whole search in five seconds and stops', () => {
    expect(after(seconds(4), Infinity)).toEqual([801, 1]);
    expect(after(seconds(5), Infinity)).toEqual([1000, 0]);
  });

  test('does not make up the time that a background tab missed', () => {
    expect(after([600], 20)).toEqual([3, 1]);
  });

  test('with a stride, fast play covers the same ground in a few moves', () => {
    const player = new Player(sequence, new Speed(100), 0);
    player.play();
    const visited = seconds(2).map((time) => (player.tick(time, 0.5), player.step));
    expect([...new Set(visited)]).toEqual([0, 51, 101, 151, 201]);
  });

  test('waiting for a step is fast motion only while the count runs', () => {
    const waiting = (isGrowing) =>
      new Player({ ...sequence, last: undefined, isGrowing }, new Speed(3), 5000);
    expect([waiting(true).fast, waiting(false).fast]).toEqual([true, false]);
  });

  test('a rest on a solution is not stretched by slowing down', () => {
    const findPause = (from, to) =>
      from.step < 1 && to.step >= 1 ? { step: 1, beat: 0, seconds: 1.5 } : undefined;
    const player = new Player({ ...sequence, findPause }, new Speed(12), 0);
    player.play();
    player.tick(1 / 16);
    player.rate = 0.5;
    seconds(1).forEach((time) => player.tick(time));
    expect(player.step).toBe(1);
    seconds(1).forEach((time) => player.tick(time));
    expect(player.step).toBe(2);
  });

  test('waits at the last known step, without stopping', () => {
    expect(after(seconds(1), 100, 0, 1, { lastKnownStep: 10, last: undefined })).toEqual([10, 1]);
  });
});

describe('landmarks', () => {
  const trace = counted({ n: 4 });

  test('step over goes from a queen to its backtrack, and step out to the caller’s', () => {
    expect([5, 6, 7].map((step) => stepOver(trace, trace.at(step)))).toEqual([11, 11, 8]);
    expect(trace.at(stepOut(trace, trace.at(3))).event).toMatchObject({
      type: 'backtrack',
      row: 0,
      col: 0,
    });
  });

  test.each(STRATEGY_IDS)('%s: a line is reached where its events are, either way', (strategy) => {
    const trace = counted({ n: 5, strategy });
    const events = [...solverSteps(trace.search)];
    const step = fc.nat(trace.total);
    const tags = fc.constantFrom('check', 'test', 'prune', 'place', 'backtrack', 'solution');
    fc.assert(
      fc.property(tags, step, step, (tag, from, to) => {
        const steps = events.filter(({ type }) => type === tag).map(({ step }) => step);
        const expected =
          from <= to
            ? steps.find((step) => step > from && step <= to)
            : steps.findLast((step) => step < from && step >= to);
        expect(findStepAtLine(trace, tag, from, to)).toBe(expected);
      }),
      { seed: SEED, numRuns: 300 },
    );
  });

  test('looking for a kind of event that a strategy never has opens no subtree', () => {
    const forward = counted({ n: 10, strategy: 'forward' });
    const opened = vi.spyOn(forward.tree, 'callOf');
    expect(findStepAtLine(forward, 'check', 0, forward.total)).toBeUndefined();
    expect(opened).toHaveBeenCalledTimes(1);
  });

  test('the recursive call is reached after its placement, or after its prune', () => {
    expect(findStepAtLine(trace, 'recurse', 2, 20)).toBe(6);
    expect(findStepAtLine(counted({ n: 4, strategy: 'forward' }), 'recurse', 2, 20)).toBe(7);
  });
});
