import { greatest } from 'd3-array';
import { Refusal } from '../puzzle/refusal.ts';

export const KINDS = {
  python: 'Python',
  javascript: 'JavaScript',
  typescript: 'TypeScript',
  output: 'Output or trace',
} as const;

/** What a text is: a program in a language that the Lab runs, or what some program printed. */
export type Kind = keyof typeof KINDS;

const BY_EXTENSION: [RegExp, Kind][] = [
  [/\.pyw?$/i, 'python'],
  [/\.[mc]?js$/i, 'javascript'],
  [/\.[mc]?ts$/i, 'typescript'],
];

const SIGNS: [Kind, RegExp][] = [
  [
    'python',
    /^[ \t]*(def \w+\(|(el)?if .+:\s*$|for .+ in .+:|while .+:|print\(|try:|except\b.*:|import \w+\s*$)/gm,
  ],
  ['javascript', /\bfunction\b[ *\w]*\(|\b(const|let|var) [\w$[{][^\n=]{0,40}=|console\.log\(/g],
];
const DEFINITION = /^\s*(def \w+\(.*:\s*$|function\b[ *\w]*\(.*\{)/m;
const TYPES = /[\w)]: (number|string|boolean|void)\b|<(number|string)>|^(interface|type) \w+ [={]/m;
const COMPILED =
  /^[ \t]*(#include\b|(public )?static \w+[\w[\]<> ]*\(|int main\(|func \w+\(|fn main\()/m;

/** Enough to tell by, however long the text. */
const SAMPLE_LENGTH = 8000;

/** From a file's name if that tells, and else from its text. */
export function kindOf(text: string, name = ''): Kind {
  const named = BY_EXTENSION.find(([extension]) => extension.test(name));
  if (named) return named[1];
  const sample = text.slice(0, SAMPLE_LENGTH);
  const countOf = ([, sign]: [Kind, RegExp]) => sample.match(sign)?.length ?? 0;
  const likeliest = greatest(SIGNS, countOf)!;
  const isTraceback = sample.includes('Traceback (most recent call last)');
  // One line of an output may look like code by chance, though not like a whole definition.
  const mayBeChance = sample.trim().split('\n').length > 3 && !DEFINITION.test(sample);
  const isCode = countOf(likeliest) > Number(mayBeChance);
  if (!isCode || isTraceback || isCompiled(sample)) return 'output';
  return likeliest[0] === 'javascript' && TYPES.test(sample) ? 'typescript' : likeliest[0];
}

/** Whether it is source code in a language that the Lab does not run. */
export const isCompiled = (text: string): boolean => COMPILED.test(text.slice(0, SAMPLE_LENGTH));

/** Source code has lists in it that would be taken for boards. */
export const notOutput = (advice: string): Refusal =>
  new Refusal(`This is a program, and not its output. ${advice}`);
