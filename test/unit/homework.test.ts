import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import {
  formatAssignmentId,
  KINDS,
  readAssignment,
} from '../../src/features/homework/assignment.ts';
import { listCounts } from '../../src/features/homework/counts.ts';
import { readHandedIn, findStandings } from '../../src/features/homework/handed-in.ts';
import { getMovesForPick, replayMoves } from '../../src/features/homework/moves.ts';
import { createStudentProgram } from '../../src/features/homework/programs.ts';
import { createVariant } from '../../src/features/homework/puzzles.ts';
import { findResults, writeResult } from '../../src/features/homework/result.ts';
import { SCORERS } from '../../src/features/homework/score.ts';
import { readName } from '../../src/features/homework/student.ts';
import { count, events, solutions } from '../../src/index.ts';
import { pack } from '../../src/core/text/packed.ts';
import { Notation } from '../../src/problems/queens/notation.ts';

const assignmentsOf = (kind) =>
  KINDS[kind].sizes.flatMap((n) =>
    KINDS[kind].methods.map((method) => ({ kind, n, method, number: 1 })),
  );
const CLASS = Array.from({ length: 20 }, (_, index) => String(1000 + index));
const movesOf = ({ events }) =>
  events.flatMap(({ type, row, col }) =>
    type === 'place' || type === 'backtrack' ? [[row, col]] : [],
  );

function scored(id, answerTo) {
  const assignment = readAssignment(id);
  const variant = createVariant(assignment, '1000');
  return SCORERS[assignment.kind](variant, answerTo(variant), new Notation(assignment.n));
}

describe.each(['trace', 'complete', 'count'].flatMap(assignmentsOf))(
  '$kind, $n, $method',
  (assignment) => {
    test('each student has a puzzle that can be solved, with like work', () => {
      const searches = CLASS.map((name) => createVariant(assignment, name).search);
      const totals = searches.map((search) => count(search));
      const work = totals.map(({ placements }) => placements);
      expect(new Set(searches.map((search) => JSON.stringify(search))).size).toBeGreaterThan(15);
      expect(Math.max(...work) / Math.min(...work)).toBeLessThan(1.35);
      if (assignment.kind === 'count') expect(new Set(work).size).toBeGreaterThan(4);
      for (const { solutions } of totals)
        if (assignment.kind === 'count') expect(solutions).toBeGreaterThan(0);
        else expect(solutions).toBe(1);
    });
  },
);

test('a name decides the variant, however it is typed, and so does the number', () => {
  const assignment = readAssignment('1.trace.6.backtrack.1');
  const variant = createVariant(assignment, 'Zoé 7');
  expect(createVariant(assignment, '  ZOE\u0301\t7 ')).toEqual(variant);
  expect(createVariant(assignment, 'Zoé 8')).not.toEqual(variant);
  expect(createVariant({ ...assignment, number: 2 }, 'Zoé 7')).not.toEqual(variant);
  expect(() => readName(' ')).toThrow('Enter your name');
  expect(() => readName('x'.repeat(81))).toThrow('limited to 80');
});

describe('version 1', () => {
  test('gives every student the variant that it always has', () => {
    const variants = Object.keys(KINDS)
      .flatMap(assignmentsOf)
      .flatMap((assignment) =>
        CLASS.map((name) =>
          assignment.kind === 'mend'
            ? createStudentProgram(assignment, name).text
            : createVariant(assignment, name).search,
        ),
      );
    expect(
      createHash('md5')
        .update(JSON.stringify(variants, (key, value) => (key === 'problem' ? undefined : value)))
        .digest('hex'),
    ).toMatchInlineSnapshot(`"b8fafa764115e45e4712905ecca65c83"`);
  });

  test('reads its results', () => {
    const result = {
      homework: '1.count.5.backtrack.1',
      name: '1000',
      answer: { counts: { solutions: '2' } },
    };
    expect(
      findResults(
        'queenscope:1:q1bKyM9NLc8vylayUjLUS84vzSvRM9VLSkzOLikCEnqGSjpKeYm5qSBpAwMDIC8xr7g8tUjJqloJrLoYxCrOzyktyczPA3KUjJRqa2sB.',
      ),
    ).toEqual([result]);
  });
});

test.each([
  '',
  '1.trace.6.backtrack',
  '1.trace.9.backtrack.1',
  '1.mend.6.forward.1',
  '1.constructor.6.py.1',
  '1.trace.6.backtrack.1000',
])('there is no homework %j', (id) =>
  expect(() => readAssignment(id)).toThrow('There is no homework'),
);

test('every homework that can be set can be read, and a later one is named', () => {
  for (const each of Object.keys(KINDS).flatMap(assignmentsOf))
    expect(readAssignment(formatAssignmentId(each))).toEqual(each);
  expect(() => readAssignment('2.trace')).toThrow('later version');
});

describe('a trace', () => {
  const ID = '1.trace.6.forward.1';
  test('is right move by move', () => {
    expect(scored(ID, (variant) => ({ moves: movesOf(variant) })).score).toBe(100);
    expect(scored(ID, () => ({}))).toMatchObject({
      score: 0,
      message: expect.stringMatching(/^Move 1 of \d+ is missing/),
    });
  });

  test('counts up to its first wrong move', () => {
    let all;
    const { score, message } = scored(ID, (variant) => ({
      moves: (all = movesOf(variant)).with(4, [5, 5]),
    }));
    expect(score).toBe(Math.round(400 / all.length));
    expect(message).toContain(`Move 5 of ${all.length} is “place row 5, column 5”`);
  });

  test('removes only the latest queen, and remembers the squares of open calls', () => {
    const { queens, tried } = replayMoves([
      [0, 0],
      [1, 2],
      [2, 4],
      [2, 4],
      [1, 2],
      [1, 3],
    ]);
    expect([queens, tried]).toEqual([
      [
        [0, 0],
        [1, 3],
      ],
      [[1, 2]],
    ]);
    expect(getMovesForPick(queens, [1, 4], new Notation(6))).toEqual([
      [1, 3],
      [1, 4],
    ]);
    expect(() => getMovesForPick(queens, [0, 0], new Notation(6))).toThrow(
      'row 1, column 3, must be removed first',
    );
  });
});

test('a position is completed by its solution alone', () => {
  const ID = '1.complete.8.any.1';
  const solution = ({ search }) => [...[...solutions(search)][0].entries()];
  expect(scored(ID, (variant) => ({ queens: solution(variant) })).score).toBe(100);
  const forged = [
    () => [],
    () => new Array(6).fill([7, 7]),
    () => [8, 9, 10, 11, 12, 13].map((row) => [row, 3 * row - 15]),
    (variant) => solution(variant).map(([row, col]) => [row, 7 - col]),
  ];
  for (const queensOf of forged)
    expect(scored(ID, (variant) => ({ queens: queensOf(variant) })).score).toBe(0);
});

test('counts are those of the search, and each is a share of the score', () => {
  const plain = { n: 4, given: [], blocked: [], strategy: 'backtrack', goal: 'all' };
  expect(
    listCounts({ search: plain, events: [...events({ n: 4 })] }).map(({ value }) => value),
  ).toEqual([16, 4, 2, 60]);
  const { score, message } = scored('1.count.5.backtrack.1', ({ search }) => {
    const { placements, checks } = count(search);
    return { counts: { placements: ` ${placements} `, checks: String(checks), solutions: 'many' } };
  });
  expect(score).toBe(50);
  expect(message).toMatch(
    /dead ends should be \d+, and is blank; of solutions should be \d+, not “many”/,
  );
});

describe('a class’s results', () => {
  const resultOf = (name, homework = '1.trace.6.backtrack.1', moves = []) =>
    writeResult({ homework, name, answer: { moves } });
  const opened = (...texts) =>
    readHandedIn(texts.map((text, at) => ({ name: `${at}.txt`, text: async () => text })));
  const namesIn = (all) => all.map(({ result, error }) => result?.name ?? error);

  test('are found in mail and in a spreadsheet, and each file has its own rows', async () => {
    const quoted = resultOf('1').replace(/.{30}/g, '$&\r\n> ');
    const all = await opened(
      `Here it is.\n> ${quoted}\nThanks`,
      `id,text\n1,"${resultOf('1')}"\n2,${resultOf('2').slice(0, -1)}\n`,
      `${resultOf('3')}\n\nOn Monday I wrote:\n> ${resultOf('3')}`,
    );
    expect(namesIn(all)).toEqual(['1', '1', '2', '3']);
  });

  test.each([
    ['with a capital', (text) => text.replace('q', 'Q')],
    ['with a line break after the colon', (text) => text.replace(':', ':\n')],
    ['with spaces after both colons', (text) => text.replaceAll(':', ': ')],
    ...['', ' A', ' Bye', '\nThank you', '\n\n-- \nSent from my phone'].map((after) => [
      `with no full stop, and then ${JSON.stringify(after)}`,
      (text) => text.slice(0, -1) + after,
    ]),
    ['in quoted-printable mail', (text) => `Zo=C3=AB ${text.replace(/.{7}/g, '$&=\r\n')}=20`],
    ['in a web page', (text) => `<p>${text.replace(/.{50}/g, '$&<br>')}</p>`],
  ])('are read %s', async (_, mangle) => {
    const names = ['a', 'bb', 'ccc', 'dddd'];
    expect(namesIn(await opened(...names.map((name) => mangle(resultOf(name)))))).toEqual(names);
  });

  test('name what is wrong with one, and the others are read', async () => {
    const all = await opened(
      'hello',
      resultOf('1').slice(0, 40) + resultOf('2'),
      'queenscope:2:abc.',
      resultOf('3', '1.x'),
    );
    expect(namesIn(all)).toEqual([
      expect.stringContaining('no result'),
      expect.stringContaining('damaged'),
      '2',
      expect.stringContaining('later version'),
      expect.stringContaining('There is no homework'),
    ]);
  });

  test('carry no score', () => {
    const claim = { homework: 'x', name: '1', score: 100, answer: { score: 100 } };
    expect(findResults(`queenscope:1:${pack(JSON.stringify(claim))}.`)).toEqual([
      { homework: 'x', name: '1', answer: {} },
    ]);
  });

  test('point out a second result and another homework', async () => {
    const all = await opened(
      resultOf('a'),
      resultOf('A', undefined, [[0, 0]]),
      resultOf('b'),
      resultOf('c', '1.trace.5.backtrack.1'),
    );
    expect(findStandings(all).map(({ remark }) => remark)).toEqual([
      'This name has 2 different results. This row counts.',
      'This name has 2 different results. This row does not count.',
      '',
      expect.stringContaining('and most are for 1.trace.6.backtrack.1'),
    ]);
  });

  test('are limited to 500', async () => {
    const text = Array.from({ length: 501 }, (_, index) => resultOf(String(index))).join('\n');
    expect(await opened(text, resultOf('a'))).toMatchObject([
      { file: '0.txt', error: expect.stringContaining('Up to 500') },
      { result: { name: 'a' } },
    ]);
  });

  test('are read from a text of any length', async () => {
    expect(
      await opened(resultOf('a').slice(0, -1) + '\n1 0 0 0'.repeat(1e6), resultOf('b')),
    ).toHaveLength(2);
  });
});
