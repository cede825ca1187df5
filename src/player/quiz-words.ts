import type { Notation } from '../notation/notation.ts';
import type { Part, Question } from './questions.ts';
import type { Answer } from './quiz.svelte.ts';

export function promptFor({ asks }: Part, { square }: Question, notation: Notation): string {
  return {
    attacker: `Is ${notation.square(square)} safe? If not, pick a queen that attacks it.`,
    placement: 'Where does the next queen go? Pick her square on the board.',
    removal: 'The search has to go back. Which queen comes off? Pick her on the board.',
    resumption: `Where does ${notation.row(square[0])}’s loop resume? Pick the square that it looks at next.`,
  }[asks];
}

/** The answer that is not a square, for the parts that have one. */
export const buttonFor = ({ asks }: Part): string | undefined =>
  ({ attacker: 'It is safe', resumption: 'Nowhere: the loop is over' })[asks as string];

export function verdictOn({ part, chosen, right }: Answer, notation: Notation): string {
  if (right) return 'Right.';
  // The other parts are followed by the step's own sentence, which gives the answer.
  if (part.asks === 'removal')
    return `No: it is the latest queen, at ${notation.square(part.squares[0])}.`;
  return chosen ? `Not ${notation.square(chosen)}.` : 'Not so.';
}
