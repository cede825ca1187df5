// A LeetCode solution has no `main`, so this writes one that calls it with the input as arguments.
import { greatest } from 'd3-array';
import type { Node } from 'web-tree-sitter';
import type { CLanguage } from './parse.ts';
import { field, flatten, listParameters, readDeclarator } from './syntax.ts';

const ENTRY_NAME = /queen|solve|solution/i;
const NUMBER_TYPE = /^(unsigned|int|long|short|bool|size_t)\b/;

export interface EntryPoint {
  /** The call as a user would write it, such as `Solution().solveNQueens(8)`. */
  called: string;
  /** Undefined if the input does not fit the parameters, and `called` then has their names. */
  main?: string;
  /** False if no input could fit, as for a pointer to a tree. */
  canBeCalled: boolean;
}

/** Returns undefined if the value is not of this type. */
function writeLiteral(value: unknown, type: string): string | undefined {
  const [, itemType] = /^(?:std::)?vector\s*<\s*(.*?)\s*>$/.exec(type) ?? [];
  if (itemType) {
    const items = Array.isArray(value)
      ? value.map((item) => writeLiteral(item, itemType))
      : [undefined];
    return items.includes(undefined) ? undefined : `{${items.join(', ')}}`;
  }
  if (typeof value === 'object') return undefined;
  if (/^(std::)?string$/.test(type)) return JSON.stringify(String(value));
  if (type === 'char')
    return /^[ -~]$/.test(String(value))
      ? `'${String(value).replace(/['\\]/, '\\$&')}'`
      : undefined;
  return typeof value !== 'string' && (NUMBER_TYPE.test(type) || /^(double|float)$/.test(type))
    ? String(value)
    : undefined;
}

/** Returns the class that a function is a public method of, '' for a plain function, or else undefined. */
function findOwner(definition: Node): string | undefined {
  const scope = definition.parent!;
  if (scope.type === 'translation_unit') return '';
  if (scope.type !== 'field_declaration_list') return undefined;
  const access = scope.namedChildren.findLast(
    ({ type, startIndex }) => type === 'access_specifier' && startIndex < definition.startIndex,
  );
  const isPublic = access ? access.text === 'public' : scope.parent!.type === 'struct_specifier';
  return isPublic ? field(scope.parent!, 'name')?.text : undefined;
}

function writeEntryPoint(
  definition: Node,
  owner: string,
  args: unknown[],
  language: CLanguage,
): EntryPoint {
  const {
    name,
    derivations,
    function: declarator,
  } = readDeclarator(field(definition, 'declarator')!);
  const callee = owner ? `${owner}().${name.text}` : name.text;
  const parameters = listParameters(declarator).map((parameter, at) => {
    const type = field(parameter, 'type') ? flatten(field(parameter, 'type')!) : '';
    const declared = readDeclarator(field(parameter, 'declarator') ?? parameter);
    const isPointer = declared.derivations.some((each) => each !== 'reference');
    const literal = isPointer || at >= args.length ? undefined : writeLiteral(args[at], type);
    return { isPointer, type, name: declared.name.text, literal, variable: `qs_argument_${at}` };
  });
  const join = (key: 'name' | 'literal' | 'variable') =>
    parameters.map((parameter) => parameter[key]).join(', ');
  const result = field(definition, 'type')!.text;
  const isVoid = result === 'void' && derivations.length === 1;
  const canPrint =
    language === 'cpp' || isVoid || (NUMBER_TYPE.test(result) && derivations.length === 1);
  if (!canPrint || parameters.some(({ literal }) => literal === undefined))
    return {
      called: `${callee}(${join('name')})`,
      canBeCalled: canPrint && !parameters.some(({ isPointer }) => isPointer),
    };

  const call = `${callee}(${join('variable')})`;
  // A solution that returns nothing, such as a Sudoku solver, leaves its answer in its first argument.
  const changed = /vector/.test(parameters[0]?.type ?? '') ? 'qs::print_line(qs_argument_0);' : '';
  const print =
    language === 'c' ? `printf("%lld\\n", (long long)${call});` : `qs::print_line(${call});`;
  const declarations = parameters.map(
    ({ type, variable, literal }) => `${type} ${variable} = ${literal};`,
  );
  return {
    called: `${callee}(${join('literal')})`,
    canBeCalled: true,
    main: `signed main(void) { ${declarations.join(' ')} ${isVoid ? `${call}; ${changed}` : print} }`,
  };
}

/** Prefers a function that nothing else calls, then one that takes the input, and then a name such as `solve`. */
export function findEntryPoint(
  root: Node,
  args: unknown[],
  language: CLanguage,
): EntryPoint | undefined {
  const candidates = root.descendantsOfType('function_definition').flatMap((definition) => {
    const owner = findOwner(definition);
    const { name } = readDeclarator(field(definition, 'declarator')!);
    if (owner === undefined || !field(definition, 'type') || !/^\w+$/.test(name.text)) return [];
    const entry = writeEntryPoint(definition, owner, args, language);
    const others = root.text.slice(0, definition.startIndex) + root.text.slice(definition.endIndex);
    const isUnused = !new RegExp(String.raw`\b${name.text}\s*\(`).test(others);
    return {
      entry,
      score: 4 * Number(isUnused) + 2 * Number(!!entry.main) + Number(ENTRY_NAME.test(name.text)),
    };
  });
  return greatest(candidates, ({ score }) => score)?.entry;
}
