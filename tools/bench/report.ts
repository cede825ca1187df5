import { quantile } from 'd3-array';

export const percentile = (values: number[], percent: number): number =>
  quantile(values, percent / 100)!;

export const ms = (value: number): string =>
  `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ms`;

/** Prints a row of a Markdown table. */
export function report(measure: string, result: string, target = '', met?: boolean): void {
  console.log(`| ${measure} | ${result} | ${target}${met === false ? ': **missed**' : ''} |`);
}

/** In milliseconds. */
export async function timed(run: () => unknown): Promise<number> {
  const started = performance.now();
  await run();
  return performance.now() - started;
}

/** The best time of each. They take turns, so that a slow spell of the machine falls on all alike. */
export async function bestInTurns(
  rounds: number,
  measures: (() => Promise<number>)[],
): Promise<number[]> {
  const best = measures.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries())
      best[index] = Math.min(best[index], await measure());
  }
  return best;
}
