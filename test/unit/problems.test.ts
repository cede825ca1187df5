import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIGHT } from '../../src/core/drawing/palette.ts';
import { toSvgElements } from '../../src/core/drawing/svg-elements.ts';
import { lineTag } from '../../src/core/events.ts';
import { createResultFigure } from '../../src/core/figures/result-figure.ts';
import { toSvg } from '../../src/core/figures/svg.ts';
import { toTikz } from '../../src/core/figures/tikz.ts';
import { abbreviate } from '../../src/problems/items/items-problem.ts';
import { createTreeFigure } from '../../src/core/figures/tree-figure.ts';
import { createPrintFrame } from '../../src/core/figures/tree-frame.ts';
import { describeStack } from '../../src/core/stack/describe-stack.ts';
import { beatsAfter } from '../../src/core/trace/beats.ts';
import { count, events, seeker, solutions } from '../../src/index.ts';
import { problemById, PROBLEMS } from '../../src/problems/index.ts';
import { readItems, writeItems } from '../../src/problems/items/read-items.ts';
import { presenterOf, SEED } from './support.ts';

function traceOf(options) {
  const problem = problemById(options.problem);
  return problem.openTrace(problem.createSearch(options)).extend();
}

// A new problem gets these tests by being in the list.
describe.each(PROBLEMS.map((problem) => [problem.id, problem]))('%s', (id, problem) => {
  const cases = problem.strategies
    .filter(({ isLocal }) => !isLocal)
    .flatMap(({ id: strategy }) => ['all', 'first'].map((goal) => [strategy, goal]));
  const small = (strategy, goal) =>
    traceOf({ problem: id, n: problem.sizes.compared[0], strategy, goal });

  test.each(cases)('%s, goal %s: a seek agrees with a replay of the solver', (strategy, goal) => {
    const trace = small(strategy, goal);
    const states = [trace.space.start];
    let step = 0;
    for (const event of problem.runSolver(trace.search)) {
      if (event.type === 'place')
        states.push(trace.space.apply(states.at(-1), trace.space.moveOf(event)));
      if (event.type === 'backtrack') states.pop();
      const snapshot = trace.at(++step);
      expect([snapshot.event.type, snapshot.node.depth]).toEqual([event.type, states.length - 1]);
      expect(trace.space.answerOf(snapshot.state)).toEqual(trace.space.answerOf(states.at(-1)));
    }
    expect(step).toBe(trace.total);
  });

  test.each(cases)(
    '%s, goal %s: every step has words, a picture and a line in each listing',
    (strategy, goal) => {
      const trace = small(strategy, goal);
      const presenter = presenterOf(trace.search);
      const tagsOf = (language) => presenter.listing(language).map(({ tag }) => tag);
      for (let step = 1; step <= trace.total; step++) {
        const snapshot = trace.at(step);
        const texts = [
          presenter.describeStep(snapshot.event, snapshot.state),
          presenter.describeNode(snapshot.node),
          ...beatsAfter(trace, snapshot).map((beat) => presenter.describeBeat(beat)),
          ...describeStack(snapshot, [], presenter).map(
            ({ call, task, position }) => call + task + position,
          ),
          toSvg(presenter.stateFigure(snapshot)),
        ];
        for (const text of texts) expect(text).toMatch(/^(?!.*(undefined|NaN|\[object)).+/s);
        for (const language of presenter.languages)
          expect(tagsOf(language)).toContain(lineTag(snapshot.event));
      }
    },
  );

  test('its default and compared sizes are within its limits', () => {
    for (const n of [undefined, ...problem.sizes.compared])
      expect(() => problem.createSearch({ n })).not.toThrow();
  });
});

const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));

test.each([1, 2, 3, 4, 7, 12])('%i items have 2ⁿ subsets, in a tree of 2ⁿ⁺¹ − 1 nodes', (n) => {
  const options = { problem: 'subsets', n };
  expect(count(options)).toMatchObject({ solutions: 2 ** n, nodes: 2 ** (n + 1) - 1, checks: 0 });
  expect(new Set([...solutions(options)].map(String)).size).toBe(2 ** n);
});

// The numbers of nodes are OEIS A000522.
test.each([
  [1, 2],
  [2, 5],
  [3, 16],
  [4, 65],
  [5, 326],
  [7, 13_700],
])('%i items have n! orders, in a tree of %i nodes', (n, nodes) => {
  const options = { problem: 'permutations', n };
  expect(count(options)).toMatchObject({
    solutions: factorial(n),
    nodes,
    checks: n * (nodes - factorial(n)),
  });
  const found = [...solutions(options)].map((items) => items.join(''));
  expect(found).toEqual([...new Set(found)].sort());
  expect(new Set(found.map((order) => [...order].sort().join('')))).toEqual(
    new Set(['ABCDEFG'.slice(0, n)]),
  );
});

test('the API gives the user’s own items, in before out', () => {
  const options = { problem: 'subsets', input: 'tea milk' };
  expect([...solutions(options)]).toEqual([['tea', 'milk'], ['tea'], ['milk'], []]);
  expect([...events(options)].slice(0, 3)).toEqual([
    { step: 1, type: 'place', index: 0, item: 'tea', included: true },
    { step: 2, type: 'place', index: 1, item: 'milk', included: true },
    { step: 3, type: 'solution', number: 1, items: ['tea', 'milk'] },
  ]);
  expect(seeker(options).at(5)).toMatchObject({ items: ['tea'], event: { included: false } });
  expect(seeker({ problem: 'permutations', n: 2 }).stepOfSolution(2)).toBe(13);
});

test.each([
  [{ problem: 'knights' }, 'Choose one of: queens, subsets'],
  [{ problem: 'subsets', n: 21 }, 'limited to n ≤ 20'],
  [{ problem: 'permutations', input: '0 1 2 3 4 5 6 7 8 9' }, 'limited to n ≤ 9'],
  [
    { problem: 'permutations', n: 27, goal: 'first' },
    'number of items must be a whole number from 1 to 26',
  ],
  [
    { problem: 'subsets', n: 2, input: 'a b c' },
    'n is 2, but the number of items in the input is 3',
  ],
  [{ problem: 'subsets', strategy: 'forward' }, 'Choose one of: backtrack.'],
  [{ problem: 'subsets', given: [[0, 0]] }, 'only for the queens'],
  [{ problem: 'subsets', input: 5 }, 'input must be a string'],
  [{ input: 'a b' }, 'takes no input text'],
])('%j is refused', (options, message) => expect(() => count(options)).toThrow(message));

describe('items', () => {
  test.each([
    'a b c',
    'a,b,c',
    ' a ,  b , c, ',
    'a;b;c',
    'a\tb\tc\r\n',
    'a\nb\n\nc\n',
    'a\rb\rc',
    'a b\nc',
    'a,\nb,\nc',
    '\ufeffa\u00a0b\u200b c',
    '[a, b, c]',
    '{a b c}',
    '(a, b, c)',
    '["a", "b", "c"]',
    "['a','b','c']",
    '“a”, “b”, ‘c’',
    'a，b，c',
    '[\n  "a",\n  "b",\n  "c"\n]\n',
  ])('%j is a, b and c', (text) => expect(readItems(text)).toEqual(['a', 'b', 'c']));

  test.each([
    ['New York, Rome', ['New York', 'Rome']],
    ['New York\nRome', ['New York', 'Rome']],
    ['```text\nNew York\nRome\n```', ['New York', 'Rome']],
    ['sep=;\nNew York;Rome', ['New York', 'Rome']],
    ['"New York" Rome', ['New York', 'Rome']],
    ['(a), (b)', ['(a)', '(b)']],
    ['10 20\n30 -4', ['10', '20', '30', '-4']],
    ["O'Neil e\u0301 <b>", ["O'Neil", 'é', '<b>']],
  ])('%j is %j', (text, items) => expect(readItems(text)).toEqual(items));

  test.each([
    ['', 'There are no items'],
    ['[ ]', 'There are no items'],
    ['a b a', '“a” appears twice'],
    ['[[1, 2], [3]]', 'cannot contain'],
    ['(0,1), (2,3)', 'cannot contain'],
    ['"a, b", c', 'cannot contain'],
    ['abcdefghijklmnopq', 'up to 16 characters'],
  ])('%j is refused', (text, message) => expect(() => readItems(text)).toThrow(message));

  test('whatever is read can be written and read again', () => {
    const text = fc.string({ unit: fc.constantFrom(...`ab1 ,;\n\t"'()[]{}é-`), maxLength: 14 });
    const property = fc.property(text, (source) => {
      let items;
      try {
        items = readItems(source);
      } catch {
        fc.pre(false);
      }
      for (const separator of [',', ', '])
        expect(readItems(writeItems(items, separator))).toEqual(items);
    });
    fc.assert(property, { seed: SEED, numRuns: 2000 });
  });
});

describe('pictures', () => {
  const textsIn = ({ draw }) => toSvgElements(draw).flatMap(({ text }) => text ?? []);
  function treeOf(options) {
    const trace = traceOf(options);
    const frame = createPrintFrame(trace, { from: 0, to: trace.total });
    return createTreeFigure(trace, presenterOf(trace.search), {
      step: trace.total,
      frame,
      everyNode: true,
    });
  }

  test('a small tree has the partial answer in every node', () => {
    const subsets = textsIn(treeOf({ problem: 'subsets', n: 2 })).filter((text) =>
      text.startsWith('{'),
    );
    expect(subsets.sort()).toEqual(['{A, B}', '{A}', '{A}', '{B}', '{}', '{}', '{}']);
    const orders = textsIn(treeOf({ problem: 'permutations', n: 4 })).filter((text) =>
      /^[A-D]+$/.test(text),
    );
    expect(new Set(orders).size).toBe(64);
  });

  test.each([
    ['red green blue', ['r', 'g', 'b']],
    ['red rose blue', ['re', 'ro', 'bl']],
    ['item1 item2', ['i1', 'i2']],
    ['10 20', ['10', '20']],
    ['aaba aaca', ['#1', '#2']],
  ])('%s are shortened to %j', (text, short) => expect(abbreviate(readItems(text))).toEqual(short));

  test('nodes that have no room for long items show them shortened', () => {
    const input = 'Wilhelmina Alexandria Bartholomew Christopher';
    expect(textsIn(treeOf({ problem: 'permutations', input }))).toContain('WABC');
  });

  test('a figure of an unfinished search says so, and marks the counts that are still growing', () => {
    const problem = problemById('permutations');
    const trace = problem.openTrace(problem.createSearch({ n: 9 }));
    expect(trace.totals).toBeUndefined();
    const texts = (of) =>
      textsIn(
        createTreeFigure(of, presenterOf(of.search), {
          step: 0,
          frame: createPrintFrame(of, { from: 0, to: of.lastKnownStep }, { collapseAfter: 1 }),
          collapseAfter: 1,
        }),
      ).join('|');
    expect(texts(trace)).toMatch(/\d\+ nodes.*Unfinished/);
    expect(texts(traceOf({ problem: 'permutations', n: 4 }))).toMatch(
      /^(?!.*(\+|Unfinished)).*15 nodes/,
    );
  });

  test('TikZ refuses an item that LaTeX cannot print', () => {
    expect(() => toTikz(treeOf({ problem: 'subsets', input: '猫 犬' }))).toThrow(
      'cannot print “猫”',
    );
  });

  test('the result lists the solutions', () => {
    const trace = traceOf({ problem: 'permutations', input: 'x y' });
    expect(textsIn(createResultFigure(trace, presenterOf(trace.search)))).toEqual([
      'Both solutions',
      '[x, y]',
      '[y, x]',
    ]);
  });

  test('an item stays text in a figure', () => {
    const svg = toSvg(treeOf({ problem: 'subsets', input: '<b> &' }));
    expect([svg.includes('<b>'), svg.includes('&#60;b&#62;')]).toEqual([false, true]);
  });

  test.each([
    [1, 420, 380],
    [9, 420, 380],
    [26, 420, 380],
    [26, 340, 150],
    [5, 300, 120],
  ])('%i items stay inside a picture of %i × %i', (n, width, height) => {
    for (const problem of ['subsets', 'permutations']) {
      const trace = traceOf({ problem, n, goal: 'first' });
      const style = { width, height, palette: LIGHT, fontSize: 13 };
      const texts = toSvgElements((pen) =>
        presenterOf(trace.search).drawState(pen, trace.at(trace.total), style),
      ).filter(({ text }) => text);
      expect(texts.length).toBeGreaterThan(2 * n);
      expect(
        texts.filter(({ attributes: { x, y } }) => !(x > 0 && x < width && y > 0 && y < height)),
      ).toEqual([]);
    }
  });
});
