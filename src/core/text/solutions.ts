import type { Answer } from '../state-space.ts';

/** Streams solutions as a JSON array, with one solution on each line. */
export function* writeJson(solutions: Iterable<Answer>): Generator<string> {
  let isFirst = true;
  for (const answer of solutions) {
    yield `${isFirst ? '[' : ','}\n  [${answer.map((value) => JSON.stringify(value)).join(', ')}]`;
    isFirst = false;
  }
  yield isFirst ? '[]\n' : '\n]\n';
}

export function* writeEach(
  solutions: Iterable<Answer>,
  format: (answer: Answer) => string,
): Generator<string> {
  for (const answer of solutions) yield `${format(answer)}\n`;
}

/** One way to write solutions as text. */
export interface SolutionFormat {
  name: string;
  write(solutions: Iterable<Answer>): Iterable<string>;
}
