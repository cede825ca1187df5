import { DEFAULT_LINK, type Link } from '../io/links/link.ts';
import { plural, whole } from '../notation/numbers.ts';
import { createSearch } from '../solvers/create-search.ts';
import { openTrace } from '../trace/open-trace.ts';
import type { Session } from './session.svelte.ts';

export interface TourStop {
  title: string;
  text: string;
  link: Partial<Link>;
  /** Plays at this many steps a second. */
  rate?: number;
  /** Whether it speaks of the tree, which a small screen has to scroll to. */
  onTree?: boolean;
}

const counted = (n: number) => openTrace(createSearch({ n })).extend();

/** The steps and figures in the tour come from the searches themselves. */
export function tourStops(): TourStop[] {
  const [four, eight] = [counted(4), counted(8)];
  const firstPlace = four.nearest('place', 0, 1)!;
  const secondPlace = four.nearest('place', firstPlace, 1)!;
  const deadEnd = four.nearest('backtrack', 0, 1)!;
  const longestCheck = four.nearest('place', deadEnd, 1)! + 2;
  return [
    {
      title: 'Try it by hand',
      text: 'Put four queens on this board so that none attacks another. A queen attacks along her row, her column and both diagonals. Pick a square to place one, and again to take it off.',
      link: { n: 4, mode: 'hand' },
    },
    {
      title: 'One queen per row',
      text: 'Two queens can never share a row, so each row gets exactly one. The solver fills the rows from the top, and in each tries the squares from the left. Watch it find room for the second queen.',
      link: { n: 4, to: secondPlace },
      rate: 0.7,
    },
    {
      title: 'Only three directions',
      text: 'The rows below are still empty, and so is this one. An attack can only come from above: straight up, up-left or up-right. This square passes all three. Step back and forward to see other checks.',
      link: { n: 4, step: longestCheck },
    },
    {
      title: 'The first dead end',
      text: 'Every square of the next row is attacked. The solver does not start again: it takes back only its latest queen, and moves on in that queen’s row. That is backtracking.',
      link: { n: 4, step: secondPlace, to: deadEnd },
      rate: 0.7,
    },
    {
      title: 'The search tree',
      text: `Each small board is a position that the solver reaches. Down is placing a queen, up is taking her back, and time runs from left to right. The whole search has ${plural(four.totals!.nodes, 'node')}. Pick one to go there.`,
      link: { n: 4, step: deadEnd },
      rate: 6,
      onTree: true,
    },
    {
      title: 'No solution is an answer too',
      text: 'On 3 × 3 every branch ends in a dead end. The solver has left nothing out, so this small tree is a proof that no solution exists.',
      link: { n: 3 },
      rate: 4,
      onTree: true,
    },
    {
      title: 'Eight queens',
      text: `The same few lines of code, on a real chess board: ${plural(eight.total!, 'step')} and ${plural(eight.totals!.solutions, 'solution')}, the first at step ${whole(eight.solution(1)!.step)}. Drag the timeline, or zoom in on the tree.`,
      link: { n: 8 },
      rate: 1200,
      onTree: true,
    },
    {
      title: 'Growth',
      text: 'These trees are drawn on one scale. Each extra row multiplies the work several times over. Backtracking skips nearly all of the boards it could try, and still it grows this fast.',
      link: {
        view: 'compare',
        scale: 'shared',
        compared: [5, 6, 7, 8].map((n) => ({ n, strategy: DEFAULT_LINK.strategy, goal: 'all' })),
      },
    },
  ];
}

/** Drives the app to a stop. */
export function visit(session: Session, { link, rate }: TourStop): void {
  // The words say "top" and "row", so of the conventions only the numbering can stay.
  const { layout, numbering } = session.link;
  session.change({ ...DEFAULT_LINK, layout, numbering, ...link });
  const { transport } = session;
  if (!transport || !rate) return;
  transport.rate = rate;
  transport.play();
}
