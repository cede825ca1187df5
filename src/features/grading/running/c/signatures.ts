import type { Node } from 'web-tree-sitter';
import { isSpecialMember, type Symbols } from './symbols.ts';
import {
  field,
  flatten,
  getLastName,
  hasKeyword,
  listParameters,
  readDeclarator,
  type Derivation,
} from './syntax.ts';

/** A function whose calls are recorded. */
export interface Signature {
  name: string;
  body: Node;
  /** The declarations of its parameters. */
  parameters: Node[];
  hasThis: boolean;
  /** `unrecorded` is for a value that cannot be held in a variable without a copy that might be noticed. */
  result: 'void' | 'deduced' | 'unrecorded' | DeclaredResult;
}

export interface DeclaredResult {
  /** The type as code, such as `const char *`. */
  code: string;
  type: Node;
  derivations: Derivation[];
}

const SYMBOLS: Partial<Record<Derivation, string>> = { pointer: '*', reference: '&' };
const MOVES_WITHOUT_COPYING = /^(std::)?(string|vector|set|map)\b/;

function readResult(owner: Node, derivations: Derivation[], symbols: Symbols): Signature['result'] {
  const type = field(owner, 'type');
  if (!type || (type.text === 'void' && !derivations.length)) return 'void';
  if (/^decltype|&&/.test(type.text) || derivations.some((each) => !SYMBOLS[each]))
    return 'unrecorded';
  const isPlain =
    derivations.length > 0 ||
    /^(primitive|sized)_type/.test(type.type) ||
    MOVES_WITHOUT_COPYING.test(type.text);
  if (field(type, 'body') || (symbols.hasSpecialMembers && !isPlain)) return 'unrecorded';
  if (type.text === 'auto') return 'deduced';
  const qualifier = derivations.length && hasKeyword(owner, /^const$/) ? 'const ' : '';
  const suffix = derivations
    .map((each) => SYMBOLS[each])
    .reverse()
    .join('');
  return { code: `${qualifier}${flatten(type)} ${suffix}`, type, derivations };
}

function readTrailingResult(
  declarator: Node | undefined,
  symbols: Symbols,
): Signature['result'] | undefined {
  const type = declarator?.children.find(
    ({ type }) => type === 'trailing_return_type',
  )?.lastNamedChild;
  if (!type) return undefined;
  const marks = [...(field(type, 'declarator')?.text.matchAll(/[*&]/g) ?? [])].reverse();
  return readResult(
    type,
    marks.map(([mark]) => (mark === '*' ? 'pointer' : 'reference')),
    symbols,
  );
}

function hasThis(definition: Node, name: Node, symbols: Symbols): boolean {
  let scope = definition.parent!;
  while (/^(template_declaration|preproc_)/.test(scope.type)) scope = scope.parent!;
  if (scope.type === 'field_declaration_list') return !hasKeyword(definition, /^static$/);
  const last = getLastName(name);
  const owner = field(last.parent!, 'scope');
  const statics = owner && symbols.staticMethods.get(getLastName(owner).text);
  return !!statics && !statics.has(last.text);
}

/** Returns undefined for a function that libraries or the compiler call behind the scenes. */
export function readFunction(definition: Node, symbols: Symbols): Signature | undefined {
  const body = field(definition, 'body');
  const declarator = readDeclarator(field(definition, 'declarator')!);
  const name = getLastName(declarator.name).text;
  const isOperator = /^operator\b(?!\s*\(\s*\)$)/.test(name);
  if (body?.type !== 'compound_statement' || !declarator.function || isOperator) return undefined;
  if (isSpecialMember(definition) || hasKeyword(definition, /^const(expr|eval)$/)) return undefined;
  // Old C declares the types of the parameters between their list and the body.
  const declared = [...listParameters(declarator.function), ...definition.namedChildren];
  return {
    name,
    body,
    parameters:
      name === 'main'
        ? []
        : declared.filter(({ type }) => /declaration$/.test(type) && !/^variadic/.test(type)),
    hasThis: hasThis(definition, declarator.name, symbols),
    result:
      readTrailingResult(declarator.function, symbols) ??
      readResult(definition, declarator.derivations.slice(1), symbols),
  };
}

/** Only a lambda that is given a name is recorded. */
export function readLambda(lambda: Node, symbols: Symbols): Signature | undefined {
  const owner = lambda.parent!;
  if (!/^(init_declarator|assignment_expression)$/.test(owner.type)) return undefined;
  const name = readDeclarator(field(owner, 'declarator') ?? field(owner, 'left')!).name.text;
  const declarator = field(lambda, 'declarator');
  const body = field(lambda, 'body')!;
  const parameters = listParameters(declarator).filter(({ type }) => !/^variadic/.test(type));
  // A recursive lambda is passed to itself, which says nothing about a call.
  const [, first] = /\bauto\b[\s&]*(\w+)$/.exec(parameters[0]?.text ?? '') ?? [];
  const takesItself = !!first && new RegExp(String.raw`\b${first}\s*\(`).test(body.text);
  return {
    name,
    body,
    parameters: parameters.slice(Number(takesItself)),
    hasThis: false,
    result:
      readTrailingResult(declarator, symbols) ??
      (symbols.hasSpecialMembers ? 'unrecorded' : 'deduced'),
  };
}
