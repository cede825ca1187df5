import { squaresOfQueens } from '../search/board.ts';
import { resumesAt } from '../search/outline.ts';
import { lineBetween, type Square } from '../search/puzzle.ts';
import type { Timeline } from '../timeline/timeline.ts';

export type QuestionKind = 'safe' | 'place' | 'backtrack';

/** One thing to answer: with a square, or with the part's one button. */
export interface Part {
  asks: 'attacker' | 'placement' | 'removal' | 'resumption';
  /** Any of these is right. If there are none, the button is. */
  squares: readonly Square[];
}

export interface Question {
  kind: QuestionKind;
  /** It is asked at this step. */
  step: number;
  /** The step that shows the answer. */
  answerStep: number;
  /** The square of the event at `answerStep`. */
  square: Square;
  parts: readonly Part[];
}

/** How many steps may pass in search of a change from the last kind of question. */
const VARIETY_STEPS = 60;

function backtrackQuestion(timeline: Timeline, step: number): Question | undefined {
  const { event, node } = timeline.at(step + 1);
  if (event?.type !== 'backtrack') return undefined;
  const square: Square = [event.row, event.col];
  const next = resumesAt(timeline.tree.callOf(node).outline, event.col);
  const parts: Part[] = [
    { asks: 'removal', squares: [square] },
    { asks: 'resumption', squares: next === undefined ? [] : [[event.row, next]] },
  ];
  return { kind: 'backtrack', step, answerStep: step + 1, square, parts };
}

function placeQuestion(timeline: Timeline, step: number): Question | undefined {
  const shown = timeline.at(step).event;
  if (shown?.type === 'check' && shown.safe) return undefined;
  for (let answerStep = step + 1; answerStep <= timeline.reach; answerStep++) {
    const { event } = timeline.at(answerStep);
    if (event?.type === 'check') continue;
    if (event?.type !== 'place') break;
    const square: Square = [event.row, event.col];
    const parts: Part[] = [{ asks: 'placement', squares: [square] }];
    return { kind: 'place', step, answerStep, square, parts };
  }
  return undefined;
}

function safeQuestion(timeline: Timeline, step: number): Question | undefined {
  const { event, queens } = timeline.at(step + 1);
  const standing = squaresOfQueens(queens);
  if (event?.type !== 'check' || !standing.length) return undefined;
  if (!event.safe && event.reason === 'blocked') return undefined;
  const square: Square = [event.row, event.col];
  const parts: Part[] = [
    { asks: 'attacker', squares: standing.filter((queen) => lineBetween(queen, square)) },
  ];
  return { kind: 'safe', step, answerStep: step + 1, square, parts };
}

/** The first question from a step on whose answer lies at or before `last`. */
export function nextQuestion(
  timeline: Timeline,
  from: number,
  last: number,
  previous?: QuestionKind,
): Question | undefined {
  for (let step = from; step < last; step++) {
    const question = [backtrackQuestion, safeQuestion, placeQuestion]
      .flatMap((ask) => ask(timeline, step) ?? [])
      .filter(({ answerStep }) => answerStep <= last)
      .find(({ kind }) => kind !== previous || step > from + VARIETY_STEPS);
    if (question) return question;
  }
  return undefined;
}
