import { vi } from 'vitest';
import { Homework } from '../../src/features/homework/homework.ts';
import { createModel } from '../../src/features/index.ts';
import { Lab } from '../../src/features/lab/lab.svelte.ts';
import { Gradebook } from '../../src/features/homework/gradebook.svelte.ts';
import { Workbench } from '../../src/features/lab/workbench.svelte.ts';
import { migrate } from '../../src/shell/storage/migration.ts';
import { SavedWork } from '../../src/shell/storage/saved-work.svelte.ts';
import { Session } from '../../src/shell/session.svelte.ts';
import { loadSettings } from '../../src/shell/storage/settings.ts';
import { gradingTasks } from '../../src/features/grading/worker-tasks.ts';
import { Pool } from '../../src/core/workers/pool.ts';
import { createInlineWorker } from '../../src/core/workers/inline-worker.ts';
import { workerTasks } from '../../src/problems/worker-tasks.ts';
import { runProgram } from './run-program.ts';

/** The browser's `Storage`, which holds `quota` characters. */
export function fakeStorage(entries = {}, quota = 5_000_000) {
  const items = new Map(Object.entries(entries));
  const tabs = [];
  const notify = (key) => tabs.forEach((saved) => saved.noteChange(key));
  return {
    items,
    tabs,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => (items.delete(key), notify(key)),
    setItem(key, value) {
      const others = [...items].filter(([other]) => other !== key).flat();
      if ([...others, key, value].join('').length > quota) throw new Error('The storage is full.');
      items.set(key, value);
      notify(key);
    },
  };
}

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Runs programs and grades them as the page does, but on this thread. */
export const backend = {
  run: (source, kind, { input, seconds }) => runProgram(source, { input, seconds, kind }),
  grade: (task) => task(createInlineWorker(gradingTasks, nextTask).tasks),
};

/** The app's models in one tab. Tabs that share `local` are tabs of one browser. */
export function openTab(
  fragment = '',
  { local = fakeStorage(), own = fakeStorage(), ...rest } = {},
) {
  const history = [];
  const host = {
    pool: new Pool(() => createInlineWorker(workerTasks, nextTask), 1),
    settings: loadSettings(() => local),
    createModel,
    enterHistory: (leaving) => history.push(leaving),
  };
  const session = new Session(host, fragment);
  const saved = new SavedWork(
    () => local,
    () => own,
  );
  local.tabs.push(saved);
  migrate(saved);
  const runner = rest.backend ?? backend;
  const lab = session.service(Lab);
  const bench = (lab.workbench = new Workbench(session, () => lab.getRoute(), runner, saved));
  const gradebook = (session.service(Homework).gradebook = new Gradebook(saved, runner));
  const follow = () => session.route.view === 'lab' && bench.follow(session.route);
  follow();
  return {
    ...{ session, saved, bench, gradebook, history, local, own },
    /** Changes the link, and lets the Lab follow it as its component does. */
    change: (change) => (session.change(change), follow()),
    reload() {
      for (const job of [...bench.jobs, gradebook.job]) job.stop();
      return openTab(session.entry, { local, own, ...rest });
    },
    idle: () =>
      vi.waitUntil(
        () => [...bench.jobs, gradebook.job].every(({ status }) => status !== 'running'),
        {
          interval: 5,
          timeout: 60_000,
        },
      ),
  };
}

export const filesOf = (texts) =>
  Object.entries(texts).map(([name, text]) => new File([text], name));
