import { expect, test, vi } from 'vitest';
import { openTab } from './fake-browser.ts';

test.each([
  ['', 'explore'],
  ['mode=hand', 'hand'],
  ['view=compare', 'compare'],
  ['view=solutions', 'solutions'],
  ['view=lab', 'lab'],
  ['view=homework', 'homework'],
])('the link %j opens %s, and is written back as it came', (fragment, kind) => {
  const { session } = openTab(fragment);
  expect([session.model.kind, session.entry, session.notice]).toEqual([kind, fragment, undefined]);
});

test('the address follows the playhead, which makes no entry in the history', () => {
  const { session, history } = openTab('n=4');
  session.player.seek(44);
  expect([session.entry, history]).toEqual(['n=4&step=44', []]);
});

test('another search starts at step 0, and Back returns to the step that was left', () => {
  const { session, history } = openTab('n=4&step=44');
  session.change({ n: 5 });
  expect([session.entry, history]).toEqual(['n=5', ['n=4&step=44']]);
  session.returnTo(history[0]);
  expect([session.route.n, session.player.step]).toEqual([4, 44]);
});

test('a change of numbering keeps the activity and its step', () => {
  const { session, history } = openTab('n=4&step=44');
  const { model } = session;
  session.change({ numbering: '1' });
  expect(session.model).toBe(model);
  expect([session.player.step, history]).toEqual([44, []]);
});

test('a refused change leaves all as it was, and offers a change that would work', () => {
  const { session } = openTab('n=4&step=44');
  expect(session.change({ n: 20 })).toBe(false);
  expect([session.entry, session.notice.action.label]).toEqual([
    'n=4&step=44',
    'Stop at the first solution',
  ]);
  session.notice.action.run();
  expect(session.route).toMatchObject({ n: 20, goal: 'first' });
  session.change({ n: 4 });
});

test('a notice goes at the next move', () => {
  const { session } = openTab('n=4&strategy=guess');
  expect(session.notice.text).toContain('Part of this link was left out');
  session.player.seek(1);
  expect(session.notice).toBeUndefined();
});

test('a step past the end is named once the search is counted', async () => {
  const { session } = openTab('n=4&step=95');
  await vi.waitFor(() => expect(session.notice.text).toContain('the last is 94'));
});

test('leaving a search stops its counting', () => {
  const { session } = openTab('n=17');
  const [job] = session.model.jobs;
  expect(job.status).toBe('running');
  session.change({ n: 4 });
  expect(job.status).toBe('stopped');
});

test('a lesson ends where the user was before it', () => {
  const { session } = openTab('n=5&step=7');
  session.beginLesson('tour');
  expect(session.shared).toMatchObject({ lesson: 'tour', n: 8 });
  session.endLesson();
  expect(session.entry).toBe('n=5&step=7');
});

test('an embed stays out of the history, and has a way back from another view', () => {
  const { session, history } = openTab('view=solutions&n=4&layout=embed');
  session.change({ view: 'explore' });
  expect([session.entry, history]).toEqual([undefined, []]);
  expect(session.embed.wayBack.view).toBe('solutions');
});
