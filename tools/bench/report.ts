import { quantile } from 'd3-array';

export const percentile = (values: number[], percent: number): number =>
  quantile(values, percent / 100)!;

export const ms = (value: number): string =>
  `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ms`;

/** Prints a row of a Markdown table. */
export function report(measure: string, result: string, target = '', met?: boolean): void {
  console.log(`| ${measure} | ${result} | ${target}${met === false ? ': **missed**' : ''} |`);
}

/** The median time of several runs, in milliseconds. */
export async function timed(runs: number, run: () => unknown): Promise<number> {
  const times = [];
  while (times.length < runs) {
    const started = performance.now();
    await run();
    times.push(performance.now() - started);
  }
  return percentile(times, 50);
}
