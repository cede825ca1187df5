import { expect, test } from 'vitest';
import { readAssignment } from '../../src/features/homework/assignment.ts';
import { createVariant } from '../../src/features/homework/puzzles.ts';
import { writeResult } from '../../src/features/homework/result.ts';
import { solutions } from '../../src/index.ts';
import { SOLVERS } from '../../src/features/grading/exercises.ts';
import { openTab } from './fake-browser.ts';

const HOMEWORK = '1.complete.8.any.1';

function resultOf(name, count = 8) {
  const [queens] = solutions(createVariant(readAssignment(HOMEWORK), name).search);
  const answer = { queens: [...queens.entries()].slice(0, count) };
  return writeResult({ homework: HOMEWORK, name, answer });
}

async function marked(texts, tab = openTab('view=homework')) {
  await tab.gradebook.add(
    Object.entries(texts).map(([name, text]) => ({ name, text: async () => text })),
  );
  await tab.idle();
  return tab;
}

const gradesIn = ({ gradebook }) => gradebook.rows.map(({ grade }) => grade);

test('each file has its own row, and identical results are flagged', async () => {
  const tab = await marked({ ann: resultOf('Ann'), bo: resultOf('Ann'), cy: resultOf('Cy', 0) });
  expect(gradesIn(tab)).toMatchObject([
    { file: 'ann', score: 100, message: expect.stringContaining('identical to the result in bo') },
    { file: 'bo', score: 100, message: expect.stringContaining('identical to the result in ann') },
    { file: 'cy', score: 0, message: expect.not.stringContaining('identical') },
  ]);
  expect(tab.gradebook.meanScore).toBe(50);
});

test('a student who hands in three times counts once, with the best result', async () => {
  const { gradebook } = await marked({
    1: resultOf('Ann', 0),
    2: resultOf('ann'),
    3: resultOf('ANN', 1),
    4: resultOf('Bo', 0),
    5: 'no result',
  });
  expect(gradebook.rows.map(({ isCounted }) => isCounted)).toEqual([
    false,
    true,
    false,
    true,
    false,
  ]);
  expect(gradebook.meanScore).toBe(50);
});

test('a result for another homework is left out of the mean', async () => {
  const other = writeResult({ homework: '1.complete.8.any.2', name: 'Ann', answer: {} });
  const { gradebook } = await marked({ 1: resultOf('Ann'), 2: resultOf('Bo', 0), 3: other });
  expect(gradebook.meanScore).toBe(50);
});

test('a late file joins the class on a later visit', async () => {
  const { local } = await marked({ ann: resultOf('Ann') });
  const later = await marked({ bo: resultOf('Bo') }, openTab('view=homework', { local }));
  expect(gradesIn(later).map(({ name }) => name)).toEqual(['Ann', 'Bo']);
});

test('marks outlast a reload, a late file and a new table', async () => {
  const first = await marked({ ann: resultOf('Ann') });
  const tab = await marked({ ann: resultOf('Ann'), bo: resultOf('Bo', 0) }, first.reload());
  const grades = gradesIn(tab);
  expect(grades.map(({ score }) => score)).toEqual([100, 0]);
  tab.gradebook.open();
  expect(gradesIn(await marked({ cy: resultOf('Cy') }, tab))).toHaveLength(1);
  tab.gradebook.open(tab.gradebook.tables.others[0].id);
  expect(gradesIn(tab)).toEqual(grades);
});

test('a fixed solver gets a full mark only for searching the board that was set', async () => {
  const right = SOLVERS.js.replace('N = 5', 'N = 6');
  const answers = `console.log(${JSON.stringify([...solutions({ n: 6 })])});`;
  const programs = [
    right,
    right.replace('N = 6', 'N = 3'),
    SOLVERS.js,
    answers,
    'x'.repeat(70_000),
  ];
  const results = programs.map((program, name) =>
    writeResult({ homework: '1.mend.6.js.1', name: String(name), answer: { program } }),
  );
  const tab = await marked({ all: results.join('\n') });
  expect(gradesIn(tab).map(({ score }) => score)).toEqual([100, 0, 0, null, null]);
});

test('more than 500 results are refused, and the table stays as it was', async () => {
  const tab = await marked({ ann: resultOf('Ann') });
  const many = Object.fromEntries([...Array(500).keys()].map((name) => [name, 'nothing']));
  await expect(marked(many, tab)).rejects.toThrow('Up to 500 results');
  expect(gradesIn(tab)).toHaveLength(1);
});

test('different texts with the same error each have a row', async () => {
  const tab = await marked({ pasted: resultOf('Ann').slice(0, 30) });
  expect(gradesIn(await marked({ pasted: resultOf('Bo').slice(0, 40) }, tab))).toHaveLength(2);
});
