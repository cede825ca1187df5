import { readFileSync, writeFileSync } from 'node:fs';
import { tsvParse } from 'd3-dsv';
import { test } from 'vitest';
import { gradeWork } from '../../src/features/grading/grade-work.ts';
import { runProgram } from './run-program.ts';
import { existsSync } from 'node:fs';
test('x', async () => {
  let out = '';
  for (const dir of process.env.DIRS.split(',')) for (const row of tsvParse(readFileSync(`${dir}/expected.tsv`, 'utf8'))) {
    const cache = `/tmp/t/${dir.replaceAll('/', '_')}${row.file}.json`;
    const t0 = performance.now();
    const rec = process.env.CACHE && existsSync(cache) ? JSON.parse(readFileSync(cache, 'utf8')) : await runProgram(readFileSync(`${dir}/${row.file}`, 'utf8'), { kind: row.file.endsWith('py') ? 'python' : 'javascript', seconds: 10 });
    writeFileSync(cache, JSON.stringify(rec));
    const t1 = performance.now();
    let g; try { g = gradeWork(rec, { goal: 'all' }, { withPlayback: true }); } catch (e) { out += `${row.file} THROWS ${e.stack.slice(0, 400)}\n`; continue; }
    const hints = g.program?.hints ?? [];
    const bugs = hints.filter((h) => h.kind !== 'repeated-calls');
    const ok = row.bug === 'none' ? !bugs.length : bugs.length === 1 && bugs[0].kind === row.bug && bugs[0].line == (row.line ?? row.bug_line);
    const counts = row.calls && (g.marks.calls != row.calls || g.marks.depth != row.depth);
    const t2 = performance.now();
    if (!ok || counts || process.env.ALL || g.guess?.isQueens || !g.program || (row.bug === 'none' && rec.ending.cause !== 'finished') || t2 - t1 > 700) out += `${ok ? 'ok  ' : 'BAD '} ${row.file} [${row.bug} ${row.line ?? row.bug_line} ${row.variable}] ${g.marks.verdict}${g.guess?.isQueens ? ' QUEENS' : ''} ${g.marks.calls}/${g.marks.depth}${counts ? ' COUNTS' : ''} ${rec.ending.cause} ${rec.ending.error ?? ''} ${Math.round(t1 - t0)}+${Math.round(t2 - t1)}ms ${g.program ? '' : g.sentence} ${hints.map((h) => process.env.ALL ? h.question : `${h.kind}:${h.variable}:${h.line}`).join(' | ')}\n`;
  }
  writeFileSync('/tmp/zz.txt', out);
}, 900000);
