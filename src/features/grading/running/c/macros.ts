// A parser cannot read `rep(i, n) { … }` until the macro is expanded. A compiler's own preprocessor
// would expand the headers too, so this expands just the macros that stand for statements.
import { blankLiterals, withoutComments } from '../../submissions/lexer.ts';

interface Macro {
  parameters: string[] | undefined;
  body: string;
}

const DEFINITION = /^[ \t]*#[ \t]*define[ \t]+(\w+)(?:\(([^)]*)\))?(.*)/gm;
const DIRECTIVE = /^[ \t]*#(?:.*\\\r?\n)*.*/gm;
const STATEMENT = /^(for|while|if|do|return)\b|[;{}]/;
/** A macro may be defined through another. */
const MAX_ROUNDS = 5;

function findStatementMacros(source: string): Map<string, Macro> {
  const code = withoutComments(source.replace(/\\\r?\n/g, ' '), 'c');
  const definitions = [...code.matchAll(DEFINITION)];
  const macros = new Map<string, Macro>();
  for (const [, name, list, text] of definitions) {
    const body = text.trim();
    const isStatement =
      STATEMENT.test(blankLiterals(body, 'c')) || macros.has(/^\w*/.exec(body)![0]);
    const isDefinedOnce = definitions.filter((other) => other[1] === name).length === 1;
    const isPlain = !/#|\.\.\./.test(list + body) && !body.split(/\W+/).includes(name);
    if (isStatement && isDefinedOnce && isPlain)
      macros.set(name, {
        parameters: list?.match(/\w+/g) ?? (list === undefined ? undefined : []),
        body,
      });
  }
  return macros;
}

/** Returns the offsets of the opening bracket, of each comma between the arguments, and of the closing bracket. */
function findSeparators(code: string, start: number): number[] | undefined {
  const open = start + code.slice(start).search(/\S/);
  if (code[open] !== '(') return undefined;
  const separators = [open];
  for (let at = open + 1, depth = 0; at < code.length; at++) {
    if (!depth && code[at] === ')') return [...separators, at];
    if (!depth && code[at] === ',') separators.push(at);
    depth += Number(code[at] === '(') - Number(code[at] === ')');
  }
  return undefined;
}

function expandOnce(text: string, macros: Map<string, Macro>): string {
  const code = blankLiterals(text, 'c').replace(DIRECTIVE, (line) => ' '.repeat(line.length));
  let [expanded, done] = ['', 0];
  for (const { 0: name, index } of code.matchAll(/\w+/g)) {
    const macro = macros.get(name);
    if (!macro || index < done) continue;
    const { parameters = [], body } = macro;
    const separators = macro.parameters ? findSeparators(code, index + name.length) : [];
    if (!separators) continue;
    const end = separators.length ? separators.at(-1)! + 1 : index + name.length;
    const args = separators
      .slice(1)
      .map((next, at) =>
        withoutComments(text.slice(separators[at] + 1, next), 'c').replaceAll('\n', ' '),
      );
    const bodyCode = blankLiterals(body, 'c');
    const filled = body.replace(/\w+/g, (word, at: number) =>
      bodyCode[at] === ' ' ? word : (args[parameters.indexOf(word)] ?? word),
    );
    expanded += text.slice(done, index) + filled + text.slice(index, end).replace(/[^\n]/g, '');
    done = end;
  }
  return expanded + text.slice(done);
}

/** `source` is the whole program, since a file may use the macros of another. Every line keeps its number. */
export function expandStatementMacros(text: string, source: string): string {
  const macros = findStatementMacros(source);
  for (let round = 0; macros.size && round < MAX_ROUNDS; round++) text = expandOnce(text, macros);
  return text;
}
