// These functions turn the code cells of a Jupyter notebook into plain Python.
import posix from 'path-browserify';
import { isBundlePath, joinFiles, splitFiles, type FileText } from './bundle.ts';
import { withoutLiterals } from './lexer.ts';

const CELL_MAGIC = /^\s*%%(\w+)(.*)\n?/;
/** The body of a cell with one of these commands is still Python. */
const PYTHON_CELL_MAGICS = new Set(['time', 'timeit', 'capture', 'prun', 'python', 'python3']);
/** "%time" only measures the statement after it. */
const TIMER = /^(\s*(?:\w+ *= *)?)%time(?:it)? +(?:-[nrp] ?\d+ +|-[oqtc] +)*/;
/** This matches a command, the assignment of its result, and a request for help such as `len?`. */
const LINE_MAGIC = /^(\s*)(?:(\w+ *= *)?[%!]|\?|[\w.]+\?+\s*$)/;
const RUN_COMMAND = /^\s*(?:%run|!\s*python3?)(?: +-\w)* +(\S+)/gm;

const commentOut = (code: string) => code.replace(/^(?=.)/gm, '# ');
const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** A command in a block leaves a statement behind, since a block may not be empty. */
function replaceLineMagic(line: string, [, indent, assignment]: RegExpExecArray): string {
  const command = line.slice(indent.length + (assignment?.length ?? 0));
  if (assignment) return `${indent}${assignment}[]  # ${command}`;
  return indent ? `${indent}pass  # ${command}` : `# ${command}`;
}

/** Only the start of a statement can be a command. Elsewhere, `%` and `!=` are operators. */
function withoutLineMagics(code: string): string {
  const bareLines = withoutLiterals(code, 'python').split('\n');
  let depth = 0;
  let continued: 'statement' | 'command' | undefined;
  const convertLine = (original: string, index: number) => {
    const isStart = depth <= 0 && !continued;
    const line = isStart ? original.replace(TIMER, '$1') : original;
    const magic = isStart && LINE_MAGIC.exec(line);
    if (magic || continued === 'command') {
      continued = line.endsWith('\\') ? 'command' : undefined;
      return magic ? replaceLineMagic(line, magic) : commentOut(line);
    }
    const bare = bareLines[index];
    depth += count(bare, /[([{]/g) - count(bare, /[)\]}]/g);
    continued = bare.endsWith('\\') ? 'statement' : undefined;
    return line;
  };
  return code.split('\n').map(convertLine).join('\n');
}

function convertCell(code: string): string {
  const [header, magic] = CELL_MAGIC.exec(code) ?? [''];
  if (magic && !PYTHON_CELL_MAGICS.has(magic)) return commentOut(code);
  return commentOut(header) + withoutLineMagics(code.slice(header.length));
}

interface WriteCell extends FileText {
  header: string;
  appends: boolean;
}

function parseWriteCell(code: string): WriteCell | undefined {
  const [header = '', magic, options = ''] = CELL_MAGIC.exec(code) ?? [];
  if (magic !== 'writefile' && magic !== 'file') return undefined;
  const name = options.replace(/ (-a|--append)(?= |$)/, '');
  const path = posix.normalize(name.trim().replace(/^(["'])(.*)\1$/, '$2'));
  if (!isBundlePath(path)) return undefined;
  return { path, text: `${code.slice(header.length)}\n`, header, appends: name !== options };
}

/** Returns the files as they are once every cell has run. */
function listWrittenFiles(writes: WriteCell[]): FileText[] {
  const texts = new Map<string, string>();
  for (const { path, text, appends } of writes)
    texts.set(path, (appends ? (texts.get(path) ?? '') : '') + text);
  return [...texts].map(([path, text]) => ({ path, text }));
}

/** Leaves out the files that nothing mentions, since their text would be taken for code. */
function joinMentioned(main: string, files: FileText[]): string {
  const source = joinFiles([{ path: '', text: main }, ...files], 'python');
  const paths = new Set(splitFiles(source).map(({ path }) => path));
  const mentioned = files.filter(({ path }) => paths.has(path));
  return mentioned.length < files.length ? joinMentioned(main, mentioned) : source;
}

/** Returns the written files that are the notebook's program, and so belong in its main file. */
function listScripts(cells: string[], files: FileText[]): FileText[] {
  const modules = files.filter(({ path }) => path.endsWith('.py'));
  const commands = [...cells.join('\n').matchAll(RUN_COMMAND)];
  const scripts = modules.filter(({ path }) =>
    commands.some(([, name]) => posix.normalize(name) === path),
  );
  const hasCode = cells.some((code) => withoutLiterals(convertCell(code), 'python').trim());
  return scripts.length || hasCode ? scripts : modules.slice(-1);
}

/** Each cell starts with a line `# Cell N`, from which the runner knows where a cell ends. */
export function joinCells(sources: string[]): string {
  const cells = sources.map((code) => code.replaceAll('\r\n', '\n').trimEnd());
  const writes = cells.map(parseWriteCell);
  const files = listWrittenFiles(writes.filter((write) => write !== undefined));
  const scripts = listScripts(cells, files);
  const convert = (code: string, index: number) => {
    const write = writes[index];
    if (!write) return convertCell(code);
    const isLastWrite = index === writes.findLastIndex((other) => other?.path === write.path);
    const script = isLastWrite ? scripts.find(({ path }) => path === write.path) : undefined;
    return (commentOut(write.header) + (script?.text ?? '')).trimEnd();
  };
  const main = cells.flatMap((code, index) =>
    code ? `# Cell ${index + 1}\n${convert(code, index)}` : [],
  );
  return joinMentioned(`${main.join('\n\n')}\n`, files);
}
