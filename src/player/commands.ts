import type { EventType } from '../search/events.ts';
import type { Direction } from '../timeline/find.ts';
import type { Moment } from '../timeline/moment.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { stepOut, stepOver } from './landmarks.ts';
import type { Session } from './session.svelte.ts';
import type { Transport } from './transport.svelte.ts';
import type { TreeView } from './tree-view.svelte.ts';

export interface Command {
  label: string;
  /** In the syntax of tinykeys. The first is the one that tooltips show. */
  keys: readonly string[];
  /** What it would do now, or undefined if it can do nothing. */
  prepare(session: Session): (() => void) | undefined;
}

type Prepare = Command['prepare'];
const command = (label: string, keys: string[], prepare: Prepare): Command => ({
  label,
  keys,
  prepare,
});

/** A move of the playhead, and whether it is best watched from close by. */
const move =
  (direction: Direction | 0, close: boolean, act: (transport: Transport) => void): Prepare =>
  ({ transport, explorer }) => {
    if (!transport || (direction && (direction > 0 ? transport.atEnd : transport.atStart))) return;
    return () => {
      act(transport);
      explorer?.treeView.suggest(close);
    };
  };

const stepBy = (direction: Direction) =>
  move(direction, true, (transport) => transport.seek(transport.step + direction));

const togglePlay = (direction: Direction) =>
  move(0, true, (transport) =>
    transport.direction === direction || (direction > 0 && transport.direction)
      ? transport.pause()
      : transport.play(direction),
  );

/** Going on from a quiz's answer is the way to its next question. */
const orNextQuestion =
  (prepare: Prepare): Prepare =>
  (session) => {
    const quiz = session.explorer?.quiz;
    if (!quiz || !session.transport!.atEnd) return prepare(session);
    return quiz.revealed ? () => quiz.carryOn() : undefined;
  };

const jump =
  (direction: Direction, find: (timeline: Timeline, from: Moment) => number | undefined): Prepare =>
  ({ explorer }) => {
    if (!explorer) return;
    const { transport, run } = explorer;
    if (direction > 0 ? transport.atEnd : transport.atStart) return;
    return () => {
      const from = explorer.moment;
      explorer.jump(
        () => find(run.timeline, from) ?? (direction < 0 ? 0 : undefined),
        () => transport.seek(explorer.reach),
      );
    };
  };

const nearest = (type: EventType, direction: Direction) =>
  jump(direction, (timeline, { step }) => timeline.nearest(type, step, direction));

const changeRate =
  (factor: number): Prepare =>
  ({ transport }) =>
    transport && (() => (transport.rate *= factor));

const onTree =
  (act: (view: TreeView) => void): Prepare =>
  ({ explorer }) =>
    explorer && (() => act(explorer.treeView));

const always =
  (act: (session: Session) => unknown): Prepare =>
  (session) =>
  () =>
    void act(session);

const resize = (by: number): Prepare =>
  always((session) => session.change({ n: session.link.n + by }));

/** One table feeds the keys, the buttons, their tooltips and the help. */
export const COMMAND_GROUPS = {
  Playback: {
    play: command('Play or pause', ['Space', 'k'], orNextQuestion(togglePlay(1))),
    reverse: command('Reverse', ['j'], togglePlay(-1)),
    forward: command('Step forward', ['ArrowRight', 'PageDown'], orNextQuestion(stepBy(1))),
    back: command('Step back', ['ArrowLeft', 'PageUp'], stepBy(-1)),
    start: command(
      'Go to start',
      ['Home'],
      move(-1, false, (transport) => transport.seek(0)),
    ),
    end: command(
      'Go to end',
      ['End'],
      move(1, false, (transport) => transport.seek(Infinity)),
    ),
    faster: command('Faster', [']'], changeRate(2)),
    slower: command('Slower', ['['], changeRate(0.5)),
  },
  Jumps: {
    nextSolution: command('Next solution', ['s'], nearest('solution', 1)),
    previousSolution: command('Previous solution', ['Shift+S'], nearest('solution', -1)),
    nextPlacement: command('Next placement', ['p'], nearest('place', 1)),
    previousPlacement: command('Previous placement', ['Shift+P'], nearest('place', -1)),
    nextBacktrack: command('Next backtrack', ['b'], nearest('backtrack', 1)),
    previousBacktrack: command('Previous backtrack', ['Shift+B'], nearest('backtrack', -1)),
    over: command('Step over the subtree', ['o'], jump(1, stepOver)),
    out: command('Step out of the call', ['u'], jump(1, stepOut)),
  },
  Pictures: {
    zoomIn: command(
      'Zoom in',
      ['+', 'Shift++', '=', 'Shift+='],
      onTree((view) => view.zoom(2)),
    ),
    zoomOut: command(
      'Zoom out',
      ['-'],
      onTree((view) => view.zoom(0.5)),
    ),
    fit: command(
      'Fit the whole tree',
      ['0'],
      onTree((view) => view.fit()),
    ),
    follow: command(
      'Follow the search',
      ['f'],
      onTree((view) => view.follow()),
    ),
    ghost: command(
      'Show the unexplored tree',
      ['h'],
      always(({ settings }) => (settings.showGhost = !settings.showGhost)),
    ),
    attacks: command(
      'Shade attacked squares',
      ['a'],
      always(({ settings }) => (settings.showAttacks = !settings.showAttacks)),
    ),
  },
  Page: {
    larger: command('Larger board', ['n'], resize(1)),
    smaller: command('Smaller board', ['Shift+N'], resize(-1)),
    explore: command(
      'Explore',
      ['1'],
      always((session) => session.change({ view: 'explore' })),
    ),
    compare: command(
      'Compare',
      ['2'],
      always((session) => session.change({ view: 'compare' })),
    ),
    solutions: command(
      'Solutions',
      ['3'],
      always((session) => session.change({ view: 'solutions' })),
    ),
    present: command(
      'Present',
      ['Shift+F'],
      always((session) =>
        session.change({ layout: session.link.layout === 'present' ? 'page' : 'present' }),
      ),
    ),
    share: command(
      'Share',
      ['l'],
      always((session) => (session.dialog = 'share')),
    ),
    help: command(
      'Help',
      ['?', 'Shift+?'],
      always((session) => (session.dialog = 'help')),
    ),
  },
};

const { Playback, Jumps, Pictures, Page } = COMMAND_GROUPS;
export const COMMANDS = { ...Playback, ...Jumps, ...Pictures, ...Page };
