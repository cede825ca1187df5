import { quantile } from 'd3-array';

const SEEKS = 3000;

export const percentile = (values: number[], percent: number): number =>
  quantile(values, percent / 100)!;

export const ms = (value: number): string =>
  `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ms`;

/** Prints a row of a Markdown table. */
export function report(measure: string, result: string): void {
  console.log(`| ${measure} | ${result} |`);
}

/** Returns the time that a function takes, in milliseconds. */
export async function timed(run: () => unknown): Promise<number> {
  const started = performance.now();
  await run();
  return performance.now() - started;
}

/** Runs each measure several times, and returns all the results. They take turns, so that a slow spell of the machine falls on all alike. */
export async function inTurns(
  rounds: number,
  measures: ((round: number) => Promise<number>)[],
): Promise<number[][]> {
  const times = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) times[index].push(await measure(round));
  }
  return times;
}

export const bestInTurns = async (...rounds: Parameters<typeof inTurns>): Promise<number[]> =>
  (await inTurns(...rounds)).map((times) => Math.min(...times));

/** Times seeks to steps that spread evenly, by multiples of the golden ratio, and are the same in every run. */
export const timeSeeks = (
  total: number,
  seekers: { at(step: number): unknown }[],
): Promise<number[][]> =>
  inTurns(
    SEEKS,
    seekers.map(
      (seeker) => (round) =>
        timed(() => seeker.at(Math.floor((((round + 1) * 0.6180339887498949) % 1) * total))),
    ),
  );

export const describeSeeks = (times: number[]): string =>
  `median ${ms(percentile(times, 50))}, p99 ${ms(percentile(times, 99))}`;
