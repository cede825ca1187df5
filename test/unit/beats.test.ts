import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PlaybackOptions } from '../../src/core/playback/options.svelte.ts';
import { Run } from '../../src/core/playback/run.svelte.ts';
import { beatsAfter } from '../../src/core/trace/beats.ts';
import { Explorer } from '../../src/features/explore/explorer.svelte.ts';
import { Score } from '../../src/features/explore/predict/quiz.svelte.ts';
import { DEFAULT_LINK } from '../../src/shell/routing/route.ts';
import { counted, puzzles, SEED, STRATEGY_IDS } from './support.ts';

describe.each(STRATEGY_IDS)('%s', (strategy) => {
  test('calls and returns nest, and account for every change in the depth of the stack', () => {
    const property = fc.property(puzzles(6), fc.constantFrom('all', 'first'), (puzzle, goal) => {
      const trace = counted({ ...puzzle, strategy, goal });
      let depth = 1;
      for (let step = 0; step <= trace.total; step++) {
        const snapshot = trace.at(step);
        expect(snapshot.frames).toHaveLength(depth);
        for (const { type, frames } of beatsAfter(trace, snapshot))
          expect(frames).toHaveLength(type === 'call' ? ++depth : depth--);
      }
      expect(depth).toBe(0);
    });
    fc.assert(property, { seed: SEED, numRuns: 40 });
  });
});

test.each([
  ['backtrack', 'all', 10, undefined],
  ['backtrack', 'first', 10, false],
  ['backtrack', 'first', 39, true],
  ['filter', 'all', 14, { solutions: 0 }],
  ['filter', 'all', 45, { solutions: 1 }],
  ['filter', 'all', 94, { solutions: 2 }],
  ['backjump', 'all', 94, { rows: [] }],
  ['backjump', 'all', 10, { rows: [0, 1] }],
])('%s, goal %s: the call that ends at step %i returns %j', (strategy, goal, step, returned) => {
  const trace = counted({ n: 4, strategy, goal });
  const [beat] = beatsAfter(trace, trace.at(step));
  expect([beat.type, beat.returned]).toEqual(['return', returned]);
});

describe('playback', () => {
  function explore({ byLine = true, breakpoints = [], ...link } = {}) {
    const playbackOptions = new PlaybackOptions();
    for (const stop of breakpoints) playbackOptions.breakpoints.add(stop);
    const run = new Run(counted({ n: 4, goal: 'first' }));
    const whole = { ...DEFAULT_LINK, ...link, stepping: byLine ? 'lines' : 'events' };
    return new Explorer(run, whole, playbackOptions, () => whole, link.mode && new Score());
  }

  /** Plays until it pauses, and gives each place that it shows as `step` or `step+beat`. */
  function play({ player }, direction = 1) {
    const shown = new Set();
    player.play(direction);
    while (player.direction) {
      player.tick(0.1);
      shown.add(`${player.step}${player.beat ? `+${player.beat}` : ''}`);
    }
    return [...shown].join(' ');
  }

  test('line by line visits the beats, either way, and otherwise passes them', () => {
    const range = { from: 5, to: 11 };
    expect(play(explore(range))).toBe('6 6+1 7 8 9 10 10+1 11');
    expect(play(explore({ ...range, step: 11 }), -1)).toBe('10+1 10 9 8 7 6+1 6 5');
    expect(play(explore({ ...range, byLine: false }))).toBe('6 7 8 9 10 11');
  });

  test('the last step is followed by a return from each call, and then play starts again', () => {
    const explorer = explore({ step: 38 });
    expect(play(explorer)).toBe('38+1 39 39+1 39+2 39+3 39+4 39+5');
    explorer.player.play();
    expect(explorer.player.step).toBe(0);
  });

  test.each([
    [true, 3],
    [false, 3],
    [true, 20],
  ])('a breakpoint on the call stops on that line (by line: %s, rate %i)', (byLine, rate) => {
    const explorer = explore({ byLine, breakpoints: ['recurse', 'place'] });
    explorer.player.rate = rate;
    const stops = [1, 1, 1, 1, -1, -1, -1].map((direction) => {
      const shown = play(explorer, direction);
      expect(explorer.isAtBreakpoint).toBe(true);
      return shown.split(' ').at(-1);
    });
    expect(stops).toEqual(['2', '2+1', '6', '6+1', '6', '2+1', '2']);
  });

  test('a link’s beat that does not exist, or lies in a quiz, gives the nearest that does', () => {
    const beats = [
      { step: 2, beat: 9 },
      { step: 3, beat: 1 },
      { step: 2, beat: 1, mode: 'predict' },
    ];
    expect(beats.map((link) => explore(link).player.beat)).toEqual([1, 0, 0]);
  });
});
