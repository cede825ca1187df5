import { WHOLE_SEARCH } from './routing/route.ts';
import { stepOut, stepOver } from '../core/playback/step-over.ts';
import type { Player } from '../core/playback/player.svelte.ts';
import type { SearchEvent } from '../problems/queens/rules/events.ts';
import { maxSize } from '../problems/queens/create-search.ts';
import type { Snapshot } from '../core/trace/snapshot.ts';
import type { Direction, Trace } from '../core/trace/trace.ts';
import type { TreeView } from '../features/explore/tree-view.svelte.ts';
import { jumpTo } from '../features/explore/go-to.ts';
import type { Notice, Session } from './session.svelte.ts';

export interface Command {
  label: string;
  /** As `KeyboardEvent.key` names them, but for `Space` and `Shift+A`. Tooltips show the first. */
  keys: readonly string[];
  /** Call it through `actionOf`, which knows what an embed allows. */
  prepare(session: Session): (() => void) | undefined;
}

type Prepare = Command['prepare'];
const command = (label: string, keys: string[], prepare: Prepare): Command => ({
  label,
  keys,
  prepare,
});

/** A move of the playhead. It is not offered at the end that it would go towards. */
const move =
  (direction: Direction | 0, act: (player: Player) => void): Prepare =>
  ({ player }) => {
    if (!player || (direction && !player.neighbour(direction))) return;
    return () => act(player);
  };

const stepBy =
  (direction: Direction): Prepare =>
  (session) => {
    const to = session.player?.neighbour(direction);
    return to && move(0, (player) => player.seek(to.step, to.beat))(session);
  };

const togglePlay = (direction: Direction) =>
  move(0, (player) =>
    player.direction === direction || (direction > 0 && player.direction)
      ? player.pause()
      : player.play(direction),
  );

const play: Prepare = (session) => {
  const quiz = session.explorer?.quiz;
  if (quiz?.part) return undefined;
  if (quiz?.showsAnswer) return () => quiz.carryOn();
  const toggle = togglePlay(1)(session);
  return (
    toggle &&
    (() => {
      toggle();
      if (session.player!.direction) quiz?.askFromHere();
    })
  );
};

/** In a quiz, one button of a clicker shows the answer and then goes on to the next question. */
const forward: Prepare = (session) => {
  const quiz = session.explorer?.quiz;
  if (quiz?.part) return () => quiz.revealPart();
  if (quiz?.showsAnswer) return () => quiz.carryOn();
  const step = stepBy(1)(session);
  return (
    step &&
    (() => {
      // A few steps back and forth are a second look, which keeps the question that is waiting.
      if (!quiz?.question || session.player!.atStart) quiz?.askFromHere();
      step();
    })
  );
};

/** Runs to the end of a subtree or a call. Like a debugger, it stops at a breakpoint on the way. */
const skip =
  (findEnd: (trace: Trace, from: Snapshot) => number | undefined): Prepare =>
  (session) => {
    const { explorer } = session;
    if (!explorer || explorer.isLocal || explorer.player.atEnd) return undefined;
    const { trace } = explorer.run;
    return () => {
      const { snapshot, byLine } = explorer;
      const from = { step: snapshot.step, beat: explorer.player.beat };
      jumpTo(session, () => {
        const end = findEnd(trace, snapshot);
        const to =
          end === undefined
            ? { step: trace.lastKnownStep, beat: byLine ? Infinity : 0 }
            : { step: end, beat: 0 };
        const isKnown = end !== undefined || trace.total !== undefined;
        return explorer.nextBreakpoint(from, to) ?? (isKnown ? to : undefined);
      });
    };
  };

/** A search that stops at its first solution cannot say that the puzzle has no more. */
function describeNoLater(session: Session, name: string): Notice {
  const { search, totals } = session.explorer!.run;
  if (name !== 'solution' || search.goal === 'all' || !totals!.solutions)
    return { text: `There is no later ${name}.`, isNote: true };
  const canFindAll =
    session.route.view === 'explore' &&
    !session.embed &&
    search.n <= maxSize({ ...search, goal: 'all' });
  const run = () => session.change({ goal: 'all', step: totals!.steps, ...WHOLE_SEARCH });
  return {
    text: 'This search stops at its first solution.',
    isNote: true,
    action: canFindAll ? { label: 'Find all solutions', run } : undefined,
  };
}

const nearest =
  (type: SearchEvent['type'] | 'jump', name: string, direction: Direction): Prepare =>
  (session) =>
    session.explorer && (type === 'solution' || !session.explorer.isLocal)
      ? () => {
          const { run, player, quiz } = session.explorer!;
          const { step } = player;
          const none = () =>
            direction < 0
              ? { text: `There is no earlier ${name}.`, isNote: true }
              : (quiz?.lastAllowedStep ?? (run.totals && describeNoLater(session, name)));
          jumpTo(session, () => run.trace.nearest(type, step, direction) ?? none());
        }
      : undefined;

const nearestJump =
  (direction: Direction): Prepare =>
  (session) =>
    session.explorer?.run.trace.hasJumps
      ? nearest('jump', 'jump back', direction)(session)
      : undefined;

const changeRate =
  (factor: number): Prepare =>
  ({ player }) =>
    player && (() => player.adjustRate(player.rate * factor));

const toggleLines: Prepare = (session) => {
  const { explorer } = session;
  if (explorer !== session.model || explorer.quiz || explorer.isLocal) return undefined;
  return () => session.change({ stepping: explorer.byLine ? 'events' : 'lines' });
};

const onTree =
  (act: (view: TreeView) => void): Prepare =>
  ({ explorer }) =>
    explorer && !explorer.isLocal ? () => act(explorer.treeView) : undefined;

/** From a zoomed or cut tree, it goes back to the lens. */
const toggleLens: Prepare = (session) =>
  session.explorer &&
  (() => {
    const { treeView, allowsLens, cutAfter } = session.explorer!;
    const isOn = allowsLens && !cutAfter && !treeView.isZoomed;
    treeView.fit();
    session.change({ lens: isOn ? 'off' : 'on', levels: undefined });
  });

const always =
  (act: (session: Session) => unknown): Prepare =>
  (session) =>
  () =>
    void act(session);

const resize = (by: number): Prepare =>
  always((session) => session.change({ n: session.route.n + by }));

/** One table feeds the keys, the buttons, their tooltips and the help. */
export const COMMAND_GROUPS = {
  Playback: {
    play: command('Play or pause', ['Space', 'k'], play),
    reverse: command('Reverse', ['j'], togglePlay(-1)),
    forward: command('Step forward', ['ArrowRight', 'PageDown'], forward),
    back: command('Step back', ['ArrowLeft', 'PageUp'], stepBy(-1)),
    start: command(
      'Go to start',
      ['Home'],
      move(-1, (player) => player.seek(0)),
    ),
    end: command(
      'Go to end',
      ['End'],
      move(1, (player) => player.seekEnd()),
    ),
    faster: command('Faster', [']'], changeRate(2)),
    slower: command('Slower', ['['], changeRate(0.5)),
    byLine: command('Line by line', ['i'], toggleLines),
  },
  Jumps: {
    nextSolution: command('Next solution', ['s'], nearest('solution', 'solution', 1)),
    previousSolution: command(
      'Previous solution',
      ['Shift+S'],
      nearest('solution', 'solution', -1),
    ),
    nextPlacement: command('Next placement', ['p'], nearest('place', 'placement', 1)),
    previousPlacement: command(
      'Previous placement',
      ['Shift+P'],
      nearest('place', 'placement', -1),
    ),
    nextBacktrack: command('Next backtrack', ['b'], nearest('backtrack', 'backtrack', 1)),
    previousBacktrack: command(
      'Previous backtrack',
      ['Shift+B'],
      nearest('backtrack', 'backtrack', -1),
    ),
    nextJump: command('Next jump back', ['r'], nearestJump(1)),
    previousJump: command('Previous jump back', ['Shift+R'], nearestJump(-1)),
    over: command('Step over the subtree', ['o'], skip(stepOver)),
    out: command('Step out of the call', ['u'], skip(stepOut)),
  },
  Pictures: {
    zoomIn: command(
      'Zoom in',
      ['+', '='],
      onTree((view) => view.zoom(2)),
    ),
    zoomOut: command('Zoom out', ['-'], ({ explorer }) =>
      explorer?.treeView.isZoomed ? () => explorer.treeView.zoom(0.5) : undefined,
    ),
    fit: command(
      'Fit the whole tree',
      ['0'],
      onTree((view) => view.fit()),
    ),
    lens: command('Lens', ['f'], toggleLens),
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
    lab: command(
      'Lab',
      ['4'],
      always((session) => session.change({ view: 'lab' })),
    ),
    present: command(
      'Present',
      ['Shift+F'],
      always((session) =>
        session.change({ layout: session.route.layout === 'present' ? 'page' : 'present' }),
      ),
    ),
    share: command(
      'Share',
      ['l'],
      always((session) => (session.dialog = 'share')),
    ),
    lessons: command(
      'Lessons',
      ['Shift+L'],
      always((session) => (session.dialog = 'lessons')),
    ),
    homework: command(
      'Set or mark homework',
      ['Shift+H'],
      always((session) => session.openHomework()),
    ),
    help: command(
      'Help',
      ['?'],
      always((session) => (session.dialog = 'help')),
    ),
  },
};

const { Playback, Jumps, Pictures, Page } = COMMAND_GROUPS;
export const COMMANDS = { ...Playback, ...Jumps, ...Pictures, ...Page };

const LEAD_ELSEWHERE = Object.values(Page).filter((command) => command !== Page.help);

export const isOffered = (session: Session, command: Command): boolean =>
  !session.embed || !LEAD_ELSEWHERE.includes(command);

/** What a command would do now, or undefined if it can do nothing. */
export const actionOf = (session: Session, command: Command): (() => void) | undefined =>
  isOffered(session, command) ? command.prepare(session) : undefined;
