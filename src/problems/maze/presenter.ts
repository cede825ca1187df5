import type { Pen } from '../../core/drawing/pen.ts';
import type { LegendEntry } from '../../core/drawing/symbols.ts';
import { Presenter, type PictureEditor, type PictureStyle } from '../../core/presenter.ts';
import type { Move } from '../../core/search.ts';
import type { CallRow } from '../../core/stack/call-rows.ts';
import type { Answer } from '../../core/state-space.ts';
import { formatInteger, plural } from '../../core/text/format.ts';
import type { Frame, Snapshot } from '../../core/trace/snapshot.ts';
import type { Thumbnail } from '../../core/tree/tree-presenter.ts';
import { highlightEntry } from '../items/draw-cells.ts';
import { DIRECTIONS, hasWalls, isExitReachable, stepFrom, type Square } from './maze.ts';
import { drawMaze, drawWalk, fitGrid, WALL } from './picture.ts';
import { unwind, type MazeEvent, type Walk } from './solver.ts';

/** A larger maze is a blur in a node of the tree. */
const MAX_SIDE_IN_NODE = 8;
const TOOLS: Record<string, string> = { Wall: '#', Start: 'S', Exit: 'E' };
const LABELS = {
  checking: 'open',
  rejected: 'blocked',
  placed: 'path',
  undone: 'step undone',
  solution: 'solution',
};

export class MazePresenter extends Presenter<Walk, MazeEvent> {
  override readonly stateName = 'Maze';
  private readonly maze = this.space.start.maze;

  override readonly thumbnail: Thumbnail<Walk> = {
    cells: this.search.n,
    isForListsOnly: this.search.n > MAX_SIDE_IN_NODE,
    draw: (pen, walk, grid, palette) => {
      const { rows } = this.maze;
      const [down, across] = [rows.length, rows[0].length].map(
        (side) => (grid.cell * (this.search.n - side)) / 2,
      );
      drawWalk(
        pen,
        walk,
        { ...grid, left: grid.left + across, top: grid.top + down },
        palette,
        palette.ink,
      );
    },
  };

  override readonly editor: PictureEditor = {
    hint: 'Click a square to add or remove a wall, or to move the start or the exit there.',
    tools: Object.keys(TOOLS),
    click: ([x, y], style, tool) => {
      const { left, top, cell } = fitGrid(this.maze, style);
      const [row, col] = [y - top, x - left].map((offset) => Math.floor(offset / cell));
      const [old, letter] = [this.maze.rows[row]?.[col], TOOLS[tool]];
      if (old !== '.' && old !== '#') return {};
      const rows = this.maze.rows.map((line) => [
        ...(letter === '#' ? line : line.replace(letter, '.')),
      ]);
      rows[row][col] = old === letter ? '.' : letter;
      return { input: rows.map((line) => line.join('')).join('\n') };
    },
  };

  private nameSquare([row, col]: Square): string {
    return `(${row + this.firstNumber}, ${col + this.firstNumber})`;
  }

  describeInstance(): string {
    const { rows } = this.maze;
    return `paths through ${this.search.input === undefined ? 'an open grid' : 'a maze'} of ${rows.length} × ${rows[0].length}`;
  }

  describeStart(): string {
    return 'The search looks for paths from S to E that visit no square twice.';
  }

  override explainUnsolvable(): string | undefined {
    return isExitReachable(this.maze) ? undefined : 'walls cut the exit off from the start';
  }

  describeStep(event: MazeEvent, walk: Walk): string {
    if (event.type === 'solution')
      return `Solution ${formatInteger(event.number!)}: the path reaches the exit in ${plural(unwind(walk).length - 1, 'step')}.`;
    const { name } = DIRECTIONS[event.direction];
    const next = stepFrom([event.row, event.col], event.direction);
    const [here, there] = [this.nameSquare([event.row, event.col]), this.nameSquare(next)];
    if (event.type === 'check') {
      const outcomes = {
        open: `${there} is open`,
        edge: 'it would leave the maze',
        wall: `${there} is a wall`,
        visited: `${there} is on the path already`,
      };
      return `From ${here}, the path ${event.safe ? 'can' : 'cannot'} go ${name}: ${outcomes[event.reason ?? 'open']}.`;
    }
    if (event.type === 'place') return `Go ${name}, to ${there}.`;
    const reason =
      String(next) === String(this.maze.exit)
        ? 'That solution is recorded'
        : `Every way on from ${there} has been tried`;
    const following = DIRECTIONS[event.direction + 1];
    return `${reason}, so step back to ${here}. ${following ? `It tries ${following.name} next.` : 'It has no direction left, so this call returns.'}`;
  }

  override headline(event: MazeEvent): string {
    if (event.type === 'check') return `Check: ${event.reason ?? 'open'}`;
    return event.type === 'place' ? 'Step' : super.headline(event);
  }

  describeMove(move: Move): string {
    return `going ${this.nameValue(move)}`;
  }

  override nameValue([, direction]: Move): string {
    return DIRECTIONS[direction].name;
  }

  override askForMove(): string {
    return 'Which way does the path go next? It tries right, down, left and up, in that order.';
  }

  labelMove(move: Move): string {
    return this.nameValue(move)[0].toUpperCase();
  }

  override formatAnswer(answer: Answer): string {
    return answer.map((name) => String(name)[0].toUpperCase()).join('') || 'no steps';
  }

  override labelNode({ square }: Walk): string {
    return square.map((index) => index + this.firstNumber).join();
  }

  override describeFrame(frame: Frame<Walk, MazeEvent>): CallRow<Walk> {
    const row = super.describeFrame(frame);
    const direction = DIRECTIONS[row.loop?.value ?? -1];
    return {
      ...row,
      task: `at ${this.nameSquare(frame.node.state.square)}`,
      position: direction ? `, ${direction.name}` : '',
    };
  }

  override drawState(
    pen: Pen,
    { state, event }: Snapshot<Walk, MazeEvent>,
    style: PictureStyle,
  ): void {
    const [, asked] = style.asked ?? [];
    const direction =
      event?.type === 'check' || event?.type === 'backtrack' ? event.direction : undefined;
    const highlight =
      asked === undefined
        ? { direction, stepKind: event && this.stepKindOf(event) }
        : { direction: asked < 0 ? undefined : asked, stepKind: 'checking' as const };
    drawMaze(pen, state, highlight, style, this.firstNumber);
  }

  override stateLegend({ event, state }: Snapshot<Walk, MazeEvent>): LegendEntry[] {
    const kind = event && this.stepKindOf(event);
    return [
      ...(hasWalls(state.maze) ? [WALL] : []),
      ...(kind ? [highlightEntry(LABELS[kind], kind)] : []),
    ];
  }
}
