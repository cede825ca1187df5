import { dsvFormat } from 'd3-dsv';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { hasResult } from '../../src/features/grading/submissions/result-marker.ts';
import { formatSafeCsv, spreadsheetCsv } from '../../src/core/text/csv.ts';
import { listSubmissions } from '../../src/features/grading/submissions/files.ts';
import { createUnsureMarks } from '../../src/features/grading/marks.ts';

const zipped = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, it]) => [
          name,
          typeof it === 'string' ? strToU8(it) : it,
        ]),
      ),
    ),
  );
const zipOf = (files) => new File([zipped(files)], 'class.zip');

/** Other tools write names that fflate will not, so a name of the same length is swapped for them. */
const renamed = (zip, from, bytes) =>
  new File(
    [Buffer.from(zip.toString('latin1').replaceAll(from, bytes.toString('latin1')), 'latin1')],
    'class.zip',
  );

async function opened(...given) {
  const files = await listSubmissions(...given);
  const textOf = (file) => file.text().catch(({ message }) => message);
  return Promise.all(files.map(async (file) => [file.name, await textOf(file)]));
}

test('a zip file gives its files, without clutter, in any encoding with a mark', async () => {
  const wide = Buffer.from('\ufeff1 3 0 2', 'utf16le');
  const zip = zipOf({
    'a/q.py': 'pass',
    'a/Q.class': '',
    'a/.idea/misc.xml': '',
    '__MACOSX/a/._q.py': wide,
    '.DS_Store': wide,
    'b.txt': wide,
    './ann.txt': 'ann',
    'bo\\q.txt': 'bo',
  });
  expect(await opened([zip])).toEqual([
    ['a/q.py', 'pass'],
    ['b.txt', '1 3 0 2'],
    ['ann.txt', 'ann'],
    ['bo/q.txt', 'bo'],
  ]);
});

test('a student’s own zip file is opened, and a damaged or empty one has a row', async () => {
  const zip = zipOf({
    'ann.zip': zipped({ 'q.py': 'pass' }),
    'bo.zip': 'no',
    'cy.zip': zipped({}),
  });
  expect(await opened([zip, new File(['1'], 'late.txt')])).toEqual([
    ['class.zip/ann.zip/q.py', 'pass'],
    ['class.zip/bo.zip', expect.stringContaining('damaged')],
    ['class.zip/cy.zip', expect.stringContaining('empty')],
    ['late.txt', '1'],
  ]);
});

test.each([
  ['UTF-8 with no flag', Buffer.from('Zoë Müller')],
  ['the decomposed letters of macOS', Buffer.from('Zoë Müller'.normalize('NFD'))],
  ['the code page of Windows', Buffer.from('Zo\x89 M\x81ller', 'latin1')],
])('a name in %s is read', async (_, bytes) => {
  const name = '@'.repeat(bytes.length);
  const zip = renamed(zipped({ [`${name}.txt`]: 'hers' }), name, bytes);
  expect(await opened([zip])).toEqual([['Zoë Müller.txt', 'hers']]);
});

test('two entries with one name each keep their text', async () => {
  const zip = renamed(zipped({ 'q.txt': 'one', '@.txt': 'two' }), '@.txt', Buffer.from('q.txt'));
  expect(await opened([zip])).toEqual([
    ['q.txt', 'one'],
    ['q.txt', 'two'],
  ]);
});

test('a course system’s own files are left out, unless the work is in them', async () => {
  const attempt = (student) => `Queens_s${student}_attempt_2026-03-01-12-00-00`;
  const files = { 'export/submission_metadata.yml': '---', [`${attempt('typed')}.txt`]: '1 3 0 2' };
  for (let student = 0; student < 251; student++)
    Object.assign(files, {
      [`${attempt(student)}.txt`]: student ? 'Name: A student' : 'queenscope:1:abc.',
      [`${attempt(student)}_q.txt`]: 'work',
    });
  expect(await listSubmissions([zipOf(files)])).toHaveLength(252);
  expect(await listSubmissions([zipOf(files)], { isWork: hasResult })).toHaveLength(253);
});

test('too many files are refused', async () => {
  const many = Object.fromEntries([...Array(501).keys()].map((at) => [`${at}.txt`, '1']));
  await expect(listSubmissions([zipOf(many)])).rejects.toThrow('Up to 500');
});

test('a notebook is the Python of its code cells', async () => {
  const cells = [
    { cell_type: 'markdown', source: ['# Queens'] },
    { cell_type: 'code', source: ['%matplotlib inline\n', 'n = 8 % 9'] },
    { cell_type: 'code', source: '%time print(n)' },
  ];
  expect(await opened([new File([JSON.stringify({ cells })], 'q.ipynb')])).toEqual([
    ['q.ipynb', '# Cell 1\n# %matplotlib inline\nn = 8 % 9\n\n# Cell 2\nprint(n)\n'],
  ]);
});

test('a name that starts like a formula stays text in a spreadsheet', () => {
  const rows = ['=1+1.py', '@a', ' -2', 'a,"b"'].map((file) => ({
    file,
    ...createUnsureMarks('No.'),
  }));
  expect(formatSafeCsv(rows).split('\n')).toEqual([
    'file,n,verdict,valid,invalid,repeated,missing,first_wrong,message,calls,depth,hints',
    ...["'=1+1.py", "'@a", "' -2", '"a,""b"""'].map((file) => `${file},,unsure,0,0,0,,,No.,,,`),
    '',
  ]);
});

test.each([...',;\t'])('no cell is a formula where %j separates cells', (separator) => {
  const names = ['x;=1+1;', 'x\t@a', 'x\n-1', 'x;"=1', 'x; +1'];
  const csv = spreadsheetCsv(names.map((name) => ({ first: 1, name })));
  expect(csv[0]).toBe('\ufeff');
  const cells = dsvFormat(separator).parseRows(csv).flat();
  expect(cells.filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
});

test('a late student’s zip file keeps its name, and the class’s own does not', async () => {
  const namesOf = async (zip) =>
    (await listSubmissions([zip], { known: ['ann/q.py'] })).map(({ name }) => name);
  expect(await namesOf(new File([zipped({ 'q.py': '' })], 'bo.zip'))).toEqual(['bo.zip/q.py']);
  expect(await namesOf(zipOf({ 'ann/q.py': '', 'bo/q.py': '' }))).toEqual(['ann/q.py', 'bo/q.py']);
});

test('no student is left out with the clutter', async () => {
  const names = [
    'ann/Main.class',
    'bo/src/Main.java',
    'bo/out/Main.class',
    './cy.txt',
    '.NET group/eve.txt',
  ];
  const zip = zipOf(Object.fromEntries(names.map((name) => [`class/${name}`, ''])));
  expect((await listSubmissions([zip])).map(({ name }) => name)).toEqual(
    ['ann/Main.class', 'bo/src/Main.java', 'cy.txt', '.NET group/eve.txt'].map(
      (name) => `class/${name}`,
    ),
  );
});
