// These functions guess what a file is for, from its name and from patterns in its source.
import posix from 'path-browserify';
import { withoutComments, withoutLiterals, type Syntax } from './lexer.ts';

const MAIN_FILE = /(^|\/)(main|__main__|index|app|run)\.\w+$/i;
const TEST_FILE = /(^|\/)((tests?|__tests__)\/)[^/]+$|(^|[/._-])(tests?|spec)([._-][^/]*)?\.\w+$/i;
const TEST_LIBRARY = /^(import|from) (unittest|pytest)\b|["'](node:test|vitest|mocha)["']/m;

/** These match a call, a loop or a branch at the top level, other than a module's usual setup. */
const TOP_LEVEL_ACTION: Record<Syntax, RegExp> = {
  c: /\bmain\s*\(/,
  java: /\bvoid\s+main\s*\(/,
  python:
    /^(?!sys\.(path|setrecursionlimit)|random\.seed|if TYPE_CHECKING|try:\s+(import|from)\b)([\w.]+ ?\(|(for|while|with|if|try)\b)/m,
  javascript:
    /^(?!Object\.|require\(|if ?\(typeof)((await |new |void )?[\w.$]+ ?\(|;?\(|(for|while|if|try)\b)/m,
};

const READS_FILE =
  /\b(f|fre)?open\s*\(|\b(ifstream|read_text|read_bytes|readFile(Sync)?|createReadStream)\b/;
/** In these patterns, FILE stands for a file's name or for a variable that holds it. */
const WRITE_PATTERNS = [
  String.raw`\bf(?:re)?open\s*\(\s*"?FILE[^\n,]{0,40},\s*"[wa]`,
  String.raw`\bofstream\b[^\n;]{0,40}?FILE`,
  String.raw`\bopen(?:Sync)?\s*\([^\n]{0,80}?FILE[^\n]{0,40}?[,=]\s*["'][wax][bt+]{0,2}["']`,
  String.raw`FILE\)?\.(?:write_text|write_bytes|open\(\s*["'][wax])`,
  String.raw`\b(?:(?:write|append)File(?:Sync)?|createWriteStream)\s*\((?:[\w.]+\([^()\n]{0,80}?)?[^,\n]{0,40}?FILE`,
];
const ANY_WRITE = new RegExp(WRITE_PATTERNS.join('|').replaceAll('FILE', ''), 'g');

const escapeRegExp = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

export const isMainFile = (path: string): boolean => MAIN_FILE.test(path);

export const isTestFile = (path: string, text: string): boolean =>
  TEST_FILE.test(path) || TEST_LIBRARY.test(text);

/** Returns true if a file does something when it is run, beyond defining things. */
export const isScript = (text: string, syntax: Syntax): boolean =>
  TOP_LEVEL_ACTION[syntax].test(withoutLiterals(text, syntax));

/** Returns true if a Python module defines the name at its top level. */
export const definesName = (text: string, name: string): boolean =>
  new RegExp(
    String.raw`^((def|class) +${escapeRegExp(name)}\b|${escapeRegExp(name)} *[:=])`,
    'm',
  ).test(text);

/**
 * Tells what a program does with a file that it names. The answer is `unknown` if the program both
 * reads and writes files, and this name is not seen in a call that writes.
 */
export function guessFileUse(
  text: string,
  path: string,
  syntax: Syntax,
): 'read' | 'unread' | 'unknown' {
  const code = withoutComments(text, syntax);
  const withoutWrites = code.replace(ANY_WRITE, '');
  if (!READS_FILE.test(withoutWrites)) return 'unread';
  if (withoutWrites === code) return 'read';
  const name = String.raw`(?<=["'\x60/])${escapeRegExp(posix.basename(path))}["'\x60]`;
  const assignment = new RegExp(String.raw`\b(\w+)(?:: \w+)? *=[^=\n]{0,80}?${name}`, 'g');
  const variables = [...code.matchAll(assignment)].map(([, variable]) => `\\b${variable}\\b`);
  const file = `(?:${[name, ...variables].join('|')})`;
  const write = new RegExp(WRITE_PATTERNS.join('|').replaceAll('FILE', () => file));
  // A file that the program writes is made afresh by the run, even if it is read back.
  if (write.test(code)) return 'unread';
  const read = new RegExp(
    String.raw`\b(?:f?open|freopen|ifstream \w+|readFile\w*)\s*\([^\n]{0,40}?${file}|${file}\)?\.read_`,
  );
  return read.test(code) ? 'read' : 'unknown';
}
