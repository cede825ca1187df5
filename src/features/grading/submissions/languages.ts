import { greatest } from 'd3-array';
import * as v from 'valibot';
import { UserError } from '../../../core/user-error.ts';
import type { Language } from '../recording/format.ts';
import { isRunFile } from '../recording/run-file.ts';
import { withoutComments } from './lexer.ts';
import { joinCells } from './notebook-cells.ts';

export const KINDS: Record<Kind, string> = {
  python: 'Python',
  javascript: 'JavaScript',
  typescript: 'TypeScript',
  c: 'C',
  cpp: 'C++',
  java: 'Java',
  output: 'Output or trace',
};

/** A text is either a program in a language that can be recorded, or the output of some program. */
export type Kind = Language | 'output';

const BY_EXTENSION: [RegExp, Language][] = [
  [/\.(pyw?|ipynb)$/i, 'python'],
  [/\.[mc]?js$/i, 'javascript'],
  [/\.[mc]?ts$/i, 'typescript'],
  [/\.c$/, 'c'],
  [/\.(C|cc|cpp|cxx|c\+\+)$|\.CPP$/, 'cpp'],
  [/\.java$/i, 'java'],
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
/** A Java method has a type before its name, which tells it from a static method in JavaScript. */
const JAVA =
  /^[ \t]*(import (static )?java\.|((public|private) )?static (?!async |get |set )[\w[\]<>,]+( [\w[\]<>,]+){0,4} \w+\(|(public|private) (void|int(\[\])*|boolean|List<.+>) \w+\(|(System\.out|IO)\.print)/m;
const C_FAMILY =
  /^[ \t]*(# ?include\b|using namespace\b|(public|private) ?:[ \t\r]*$|(int|void) main ?\(|(int|void|bool|long( long)?) \w+ ?\([^()\n]*\)\s*\{)/m;
const INCLUDE = /^[ \t]*# ?include\b/m;
/** C has none of these. */
const CPP_ONLY =
  /#\s*include\s*<(\w+|iostream\.h|bits\/.*)>|\busing namespace\b|::|\b(public|private) ?:|\b(vector|template) ?<|\bcout ?<</;
/** This matches typical lines of C#, Go and Rust. */
const OTHER_LANGUAGE = /^[ \t]*(using System\b|func \w+\(|fn main\(|Console\.Write)/m;
/** This many characters are enough to detect the kind of any text. */
const SAMPLE_LENGTH = 8000;

export const findLanguageByName = (name: string): Language | undefined =>
  BY_EXTENSION.find(([extension]) => extension.test(name))?.[1];

function detectCompiled(sample: string): Language | undefined {
  const code = withoutComments(sample, 'c');
  if (!INCLUDE.test(code) && JAVA.test(code)) return 'java';
  if (!C_FAMILY.test(code)) return undefined;
  return CPP_ONLY.test(code) ? 'cpp' : 'c';
}

/** Detects the kind from the file name's extension, or else from the text. */
export function detectKind(text: string, name = ''): Kind {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const byName = findLanguageByName(name);
  // Turbo C++ gave capitals to the names of all files, those in C too.
  if (byName) return name.endsWith('.C') ? (detectCompiled(sample) ?? byName) : byName;
  if (isOtherLanguage(sample) || isRunFile(text, name)) return 'output';
  const compiled = detectCompiled(sample);
  if (compiled) return compiled;
  const countMatches = ([, pattern]: [Kind, RegExp]) => sample.match(pattern)?.length ?? 0;
  const likeliest = greatest(CODE_PATTERNS, countMatches)!;
  const isTraceback = sample.includes('Traceback (most recent call last)');
  // One line of an output may look like code by chance, but not like a whole function or class
  // definition.
  const mayBeChance = sample.trim().split('\n').length > 3 && !DEFINITION.test(sample);
  const isCode = countMatches(likeliest) >= (mayBeChance ? 2 : 1);
  const [language] = likeliest;
  if (!isCode || isTraceback) return 'output';
  return language === 'javascript' && TYPE_ANNOTATION.test(sample) ? 'typescript' : language;
}

/** Returns true for source code in a language that cannot be recorded, such as Go. */
export const isOtherLanguage = (text: string): boolean =>
  OTHER_LANGUAGE.test(text.slice(0, SAMPLE_LENGTH));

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
