import { greatest } from 'd3-array';
import * as v from 'valibot';
import { UserError } from '../../../core/user-error.ts';
import { joinCells } from './notebook-cells.ts';

export const KINDS = {
  python: 'Python',
  javascript: 'JavaScript',
  typescript: 'TypeScript',
  output: 'Output or trace',
} as const;

/** A text is either a program in a language that the Lab runs, or the output of some program. */
export type Kind = keyof typeof KINDS;

const BY_EXTENSION: [RegExp, Kind][] = [
  [/\.(pyw?|ipynb)$/i, 'python'],
  [/\.[mc]?js$/i, 'javascript'],
  [/\.[mc]?ts$/i, 'typescript'],
];

/** Each pattern matches typical lines of its language. The language with the most matches wins. */
const CODE_PATTERNS: [Kind, RegExp][] = [
  [
    'python',
    /^[ \t]*(def \w+\(|(el)?if .+:[ \t\r]*$|for .+ in .+:|while .+:|print\(|try:|except\b.*:|import \w+[ \t\r]*$)/gm,
  ],
  ['javascript', /\bfunction\b[ *\w]*\(|\b(const|let|var) [\w$[{][^\n=]{0,40}=|console\.log\(/g],
];
/** This matches the first line of a function or a class. */
const DEFINITION = /^[ \t]*(def \w+\(.*:[ \t\r]*$|function\b[ *\w]*\(.*\{|class \w+.{0,40}\{)/m;
const TYPE_ANNOTATION =
  /[\w)?] ?: ?(number|string|boolean|void)\b|<(number|string)>|\b(private|readonly) \w+ ?[:=]|^(interface|type) \w+ [={]/m;
/**
 * This matches typical lines of C, C++, C#, Java, Go and Rust. A Java method has a type before its
 * name, which tells it from a static method in JavaScript.
 */
const COMPILED_LANGUAGE =
  /^[ \t]*(#include\b|import java\.|using (System|namespace)\b|((public|private) )?static (?!async |get |set )[\w[\]<>,]+( [\w[\]<>,]+){0,4} \w+\(|public (void|int|boolean|List<\S+) \w+\(|int main\(|func \w+\(|fn main\()/m;
/** This many characters are enough to detect the kind of any text. */
const SAMPLE_LENGTH = 8000;

/** Detects the kind from the file name's extension, or else from the text. */
export function detectKind(text: string, name = ''): Kind {
  const byExtension = BY_EXTENSION.find(([extension]) => extension.test(name));
  if (byExtension) return byExtension[1];
  const sample = text.slice(0, SAMPLE_LENGTH);
  const countMatches = ([, pattern]: [Kind, RegExp]) => sample.match(pattern)?.length ?? 0;
  const likeliest = greatest(CODE_PATTERNS, countMatches)!;
  const isTraceback = sample.includes('Traceback (most recent call last)');
  // One line of an output may look like code by chance, but not like a whole function or class
  // definition.
  const mayBeChance = sample.trim().split('\n').length > 3 && !DEFINITION.test(sample);
  const isCode = countMatches(likeliest) >= (mayBeChance ? 2 : 1);
  const [language] = likeliest;
  if (!isCode || isTraceback || isCompiled(sample)) return 'output';
  return language === 'javascript' && TYPE_ANNOTATION.test(sample) ? 'typescript' : language;
}

/** Returns true for source code in a language that the Lab does not run, such as Java or C++. */
export const isCompiled = (text: string): boolean =>
  COMPILED_LANGUAGE.test(text.slice(0, SAMPLE_LENGTH));

const NotebookSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    cells: v.array(
      v.object({ cell_type: v.string(), source: v.union([v.string(), v.array(v.string())]) }),
    ),
  }),
);

/** Returns true if the text starts like the JSON of a Jupyter notebook. */
export const isNotebook = (text: string): boolean => /^\s{0,9}\{[^]{0,2000}?"cells"\s*:/.test(text);

/**
 * Turns a Jupyter notebook into the Python of its code cells. Any other text is returned unchanged.
 */
export function withoutNotebook(text: string): string {
  const notebook = isNotebook(text) && v.safeParse(NotebookSchema, text);
  if (!notebook || !notebook.success) return text;
  const cells = notebook.output.cells
    .filter((cell) => cell.cell_type === 'code')
    .map(({ source }) => [source].flat().join(''));
  return joinCells(cells);
}

/** Source code is refused as an output, because the lists in it would be read as boards. */
export const createNotOutputError = (advice: string): UserError =>
  new UserError(`This is a program, and not its output. ${advice}`);
