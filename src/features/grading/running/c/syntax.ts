// These functions read the syntax trees of tree-sitter's grammars for C and C++.
import type { Node } from 'web-tree-sitter';

export const field = (node: Node | undefined, name: string): Node | undefined =>
  node?.childForFieldName(name) ?? undefined;

export const hasKeyword = (node: Node, keyword: RegExp): boolean =>
  node.children.some((child) => /specifier|qualifier/.test(child.type) && keyword.test(child.text));

/** Returns a node's code on one line, so that a copy of it moves no line. */
export const flatten = (node: Node): string =>
  node.type === 'comment'
    ? ''
    : /[\n/]/.test(node.text) && node.childCount && !node.type.endsWith('_literal')
      ? node.children.map(flatten).join(' ')
      : node.text;

export function* listAncestors(node: Node): Generator<Node, void> {
  for (let parent = node.parent; parent; parent = parent.parent) yield parent;
}

export type Derivation = 'array' | 'pointer' | 'reference' | 'function';

const DERIVATIONS: Record<string, Derivation> = {
  array_declarator: 'array',
  pointer_declarator: 'pointer',
  reference_declarator: 'reference',
  function_declarator: 'function',
};

export interface Declarator {
  name: Node;
  /** For `int *rows[8]` these are `array` and `pointer`: an array of pointers. */
  derivations: Derivation[];
  /** The innermost function declarator, which has the parameters. */
  function?: Node;
}

export function readDeclarator(node: Node): Declarator {
  const isWrapper = /_declarator$/.test(node.type) && !/^(structured|abstract)/.test(node.type);
  const inner =
    isWrapper &&
    (field(node, 'declarator') ?? node.namedChildren.find(({ type }) => type !== 'comment'));
  if (!inner) return { name: node, derivations: [] };
  const declarator = readDeclarator(inner);
  const derivation = DERIVATIONS[node.type];
  if (derivation) declarator.derivations.push(derivation);
  if (derivation === 'function') declarator.function ??= node;
  return declarator;
}

export const listDeclarators = (declaration: Node): Declarator[] =>
  declaration.childrenForFieldName('declarator').map(readDeclarator);

/** Returns `solve` for `Queens::solve`, and `Stack` for `Stack<T>`. */
export function getLastName(name: Node): Node {
  const inner = /^(qualified_identifier|template_)/.test(name.type) && field(name, 'name');
  return inner ? getLastName(inner) : name;
}

export const listParameters = (functionDeclarator: Node | undefined): Node[] =>
  field(functionDeclarator, 'parameters')?.namedChildren.filter(
    ({ type, text }) => type !== 'comment' && text !== 'void',
  ) ?? [];

/** Returns a class's members, with those inside `template` and `#if`. */
export const listMembers = (body: Node): Node[] =>
  body.namedChildren.flatMap((member) =>
    /^(template_declaration|preproc_(if|el))/.test(member.type) ? listMembers(member) : member,
  );

/** An error between such brackets cannot move the start or the end of a statement. */
const BRACKETS =
  /^(argument_list|parameter_list|parenthesized_expression|initializer_list|template_argument_list|subscript_argument_list)$/;

/** The grammar lacks a few forms, such as `new int *[n]`, that a statement like these may hold. */
const SIMPLE_STATEMENT = /^((field_)?declaration|expression_statement)$/;

/** True if an error inside this node cannot have moved the start or the end of any statement. */
function confinesErrors({ type, text, lastChild }: Node): boolean {
  if (/^preproc_(function_)?def$/.test(type)) return true;
  if (BRACKETS.test(type)) return !/[;#]/.test(text) && !lastChild!.isMissing;
  return SIMPLE_STATEMENT.test(type) && /^[^;#{}]*;$/.test(text);
}

/** True if the parser may have misread where the statements are. */
export function hasDoubtfulStatements(node: Node): boolean {
  if (!node.hasError || confinesErrors(node)) return false;
  return (
    node.isError || node.isMissing || !node.childCount || node.children.some(hasDoubtfulStatements)
  );
}
