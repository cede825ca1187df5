import { stepOver } from '../../core/playback/step-over.ts';
import type { Snapshot } from '../../core/trace/snapshot.ts';
import type { Direction } from '../../core/trace/trace.ts';
import { problemOf } from '../../problems/index.ts';
import { command, queensOnly, type Prepare } from '../../shell/commands.ts';
import type { Notice, Session } from '../../shell/session.svelte.ts';
import { ExploreModel } from './explore-model.ts';
import { getExplorer, type TreeExplorer } from './tree-explorer.svelte.ts';
import { jumpTo } from './go-to.ts';
import { WHOLE_SEARCH } from './link.ts';

/** Makes a command that needs an explorer, and that is offered only if `applies` is true. */
const withExplorer =
  (
    applies: (explorer: TreeExplorer, session: Session) => boolean,
    act: (explorer: TreeExplorer, session: Session) => void,
  ): Prepare =>
  (session) => {
    const explorer = getExplorer(session);
    return explorer && applies(explorer, session) ? () => act(explorer, session) : undefined;
  };

const hasTree = ({ isLocal }: TreeExplorer) => !isLocal;

/** Runs to the end of a subtree or a call. Like a debugger, it stops at a breakpoint on the way. */
const skipTo = (findEnd: (explorer: TreeExplorer, from: Snapshot) => number | undefined): Prepare =>
  withExplorer(
    ({ isLocal, player }) => !isLocal && !player.atEnd,
    (explorer, session) => {
      const {
        snapshot,
        byLine,
        player,
        run: { trace },
      } = explorer;
      // A beat is a call or a return between two steps. Infinity stands for the step's last beat.
      const from = { step: snapshot.step, beat: player.beat };
      jumpTo(session, () => {
        const end = findEnd(explorer, snapshot);
        const to =
          end === undefined
            ? { step: trace.lastKnownStep, beat: byLine ? Infinity : 0 }
            : { step: end, beat: 0 };
        const isKnown = end !== undefined || trace.total !== undefined;
        return explorer.nextBreakpoint(from, to) ?? (isKnown ? to : undefined);
      });
    },
  );

/**
 * Returns the notice that there is no later step called `name`. A search that stops at its first
 * solution cannot say that there are no more, so the notice offers to find them all.
 */
function describeNoLater({ run }: TreeExplorer, session: Session, name: string): Notice {
  const { search, totals } = run;
  if (name !== 'solution' || search.goal === 'all' || !totals!.solutions)
    return { text: `There is no later ${name}.`, isNote: true };
  const canFindAll =
    session.model instanceof ExploreModel &&
    !session.embed &&
    search.n <= problemOf(search).maxSize({ ...search, goal: 'all' });
  const findAll = () => session.change({ goal: 'all', step: totals!.steps, ...WHOLE_SEARCH });
  return {
    text: 'This search stops at its first solution.',
    isNote: true,
    action: canFindAll ? { label: 'Find all solutions', run: findAll } : undefined,
  };
}

/** These are the kinds of step that a command can go to, and what a message calls each. */
const STEP_NAMES = {
  solution: 'solution',
  place: 'placement',
  backtrack: 'backtrack',
  jump: 'jump back',
};
type StepKind = keyof typeof STEP_NAMES;

const goToNearest = (kind: StepKind, direction: Direction): Prepare =>
  withExplorer(
    ({ isLocal, run, presenter }) =>
      kind === 'jump' ? run.trace.hasJumps : kind === 'solution' ? !presenter.isCallTree : !isLocal,
    (explorer, session) => {
      const {
        run,
        player: { step },
        quiz,
      } = explorer;
      const name = STEP_NAMES[kind];
      // With no later step of this kind, a quiz goes to its question instead.
      const fallback = () =>
        direction < 0
          ? { text: `There is no earlier ${name}.`, isNote: true }
          : (quiz?.lastAllowedStep ?? (run.totals && describeNoLater(explorer, session, name)));
      jumpTo(session, () => run.trace.nearest(kind, step, direction) ?? fallback());
    },
  );

const goToNext = (kind: StepKind) => goToNearest(kind, 1);
const goToPrevious = (kind: StepKind) => goToNearest(kind, -1);

const toggleSetting =
  (name: 'showGhost' | 'showAttacks'): Prepare =>
  ({ settings }) =>
  () =>
    (settings[name] = !settings[name]);

/**
 * Turns the lens, which magnifies the tree around the current step, on or off. If the tree is
 * zoomed or limited to its top levels, this always turns it on.
 */
function toggleLens({ treeView, allowsLens, collapseAfter }: TreeExplorer, session: Session): void {
  const isOn = allowsLens && !collapseAfter && !treeView.isZoomed;
  treeView.fit();
  session.change({ lens: isOn ? 'off' : 'on', levels: undefined });
}

export const BY_LINE = command(
  'Line by line',
  ['i'],
  withExplorer(
    ({ quiz, isLocal, presenter }, { model }) =>
      model instanceof ExploreModel ? !quiz && !isLocal : !!presenter.isCallTree,
    ({ byLine }, session) => session.change({ stepping: byLine ? 'events' : 'lines' }),
  ),
);

export const JUMP_COMMANDS = {
  nextSolution: command('Next solution', ['s'], goToNext('solution')),
  previousSolution: command('Previous solution', ['Shift+S'], goToPrevious('solution')),
  nextPlacement: command('Next placement', ['p'], goToNext('place')),
  previousPlacement: command('Previous placement', ['Shift+P'], goToPrevious('place')),
  nextBacktrack: command('Next backtrack', ['b'], goToNext('backtrack')),
  previousBacktrack: command('Previous backtrack', ['Shift+B'], goToPrevious('backtrack')),
  nextJump: queensOnly(command('Next jump back', ['r'], goToNext('jump'))),
  previousJump: queensOnly(command('Previous jump back', ['Shift+R'], goToPrevious('jump'))),
  over: command(
    'Step over the subtree',
    ['o'],
    skipTo(({ run }, from) => stepOver(run.trace, from)),
  ),
  out: command(
    'Step out of the call',
    ['u'],
    skipTo((explorer, from) => explorer.findStepOut(from)),
  ),
};

export const PICTURE_COMMANDS = {
  zoomIn: command(
    'Zoom in',
    ['+', '='],
    withExplorer(hasTree, ({ treeView }) => treeView.zoom(2)),
  ),
  zoomOut: command(
    'Zoom out',
    ['-'],
    withExplorer(
      ({ treeView }) => treeView.isZoomed,
      ({ treeView }) => treeView.zoom(0.5),
    ),
  ),
  fit: command(
    'Fit the whole tree',
    ['0'],
    withExplorer(hasTree, ({ treeView }) => treeView.fit()),
  ),
  lens: command(
    'Lens',
    ['f'],
    withExplorer(() => true, toggleLens),
  ),
  unexplored: command('Show the unexplored tree', ['h'], toggleSetting('showGhost')),
  attacks: queensOnly(command('Shade attacked squares', ['a'], toggleSetting('showAttacks'))),
};
