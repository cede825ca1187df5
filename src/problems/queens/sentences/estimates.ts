import type { Forecast } from '../counting/estimate.ts';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
/** Each unit of time has its length in seconds. */
const UNITS = [
  ['year', 31_557_600],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** Rounds to a few significant figures, as in "4.7 million" or "3.1 × 10²¹". */
export function formatApproximate(number: number, figures = 2): string {
  if (number < 1e15)
    return number.toLocaleString('en-US', {
      maximumSignificantDigits: figures,
      notation: number < 1e6 ? 'standard' : 'compact',
      compactDisplay: 'long',
    });
  const [digits, power] = number.toExponential(figures - 1).split('e+');
  return `${digits} × 10${[...power].map((digit) => SUPERSCRIPTS[Number(digit)]).join('')}`;
}

export function formatApproximateTime(seconds: number): string {
  if (seconds < 1) return 'under a second';
  const [unit, length] = UNITS.find(([, length]) => seconds >= 2 * length) ?? UNITS[4];
  const amount = formatApproximate(seconds / length, 1);
  return `about ${amount} ${unit}${amount === '1' ? '' : 's'}`;
}

export const describeForecast = ({ nodes, low, high, seconds }: Forecast): string =>
  `an estimated ${formatApproximate(nodes)} nodes (95% interval: ${formatApproximate(low, 3)} to ${formatApproximate(high, 3)}). ` +
  `One core of this machine would take ${formatApproximateTime(seconds)} to visit them.`;
