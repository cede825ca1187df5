import type { Node } from 'web-tree-sitter';
import type { Symbols } from './symbols.ts';
import { field, flatten, listAncestors } from './syntax.ts';
import { quoteCode } from './type-code.ts';

const PURE =
  /^((field_|namespace_|qualified_)?identifier|this|(number|char)_literal|character|subscript_argument_list|(field|subscript|parenthesized|binary|unary|pointer)_expression)$/;
const SIZE_CALL = /^[\w.>-]+\.(size|length|back|front)\(\)$/;

/** True if evaluating an expression a second time changes nothing. */
function isPure(node: Node, symbols: Symbols): boolean {
  if (node.type === 'call_expression')
    return SIZE_CALL.test(node.text) && !symbols.functions.has(SIZE_CALL.exec(node.text)![1]);
  if (node.type === 'subscript_expression' && symbols.hasSubscriptOperator) return false;
  return PURE.test(node.type) && node.namedChildren.every((child) => isPure(child, symbols));
}

/** `&items[n]` and `&grid[n][0]` are valid ways to point past the end, but `scanf` writes to its addresses. */
function isOnlyAddress(subscript: Node): boolean {
  const [user, list, call] = [...listAncestors(subscript)].filter(
    ({ type }) => type !== 'parenthesized_expression',
  );
  if (user.type === 'subscript_expression' && /\[\s*0\s*\]$/.test(user.text))
    return isOnlyAddress(user);
  const isAddress = user.type === 'pointer_expression' && user.text.startsWith('&');
  return (
    isAddress &&
    !(list.type === 'argument_list' && /scanf/.test(field(call, 'function')?.text ?? ''))
  );
}

const findRoot = (base: Node): Node =>
  base.type === 'subscript_expression' ? findRoot(field(base, 'argument')!) : base;

const countSubscripts = (base: Node): number =>
  base.type === 'subscript_expression' ? 1 + countSubscripts(field(base, 'argument')!) : 0;

/** In `fill(grid[0], grid[n], 0)`, a row stands only for its address, which may be past the end. */
const isRowArgument = (subscript: Node, symbols: Symbols): boolean =>
  subscript.parent!.type === 'argument_list' &&
  (symbols.dimensions.get(findRoot(subscript).text) ?? 0) > countSubscripts(subscript);

/**
 * Returns the index of `base[index]`, and the code that goes before it to check it. `countDimensions`
 * gives the number of array dimensions that a local variable was declared with.
 */
export function findIndexCheck(
  subscript: Node,
  symbols: Symbols,
  countDimensions: (name: string) => number,
): { index: Node; opening: string } | undefined {
  const base = field(subscript, 'argument')!;
  const indices = field(subscript, 'indices')?.namedChildren ?? [field(subscript, 'index')!];
  const [index] = indices;
  if (indices.length !== 1 || index.type === 'initializer_list') return undefined;
  if (!isPure(base, symbols) || isOnlyAddress(subscript) || isRowArgument(subscript, symbols))
    return undefined;
  if (symbols.openEndedFields.has(field(base, 'field')?.text ?? '')) return undefined;
  // A C++ template cannot take an array of variable length, but `sizeof` can.
  const isArray = countDimensions(findRoot(base).text) > countSubscripts(base);
  const code = flatten(base);
  return {
    index,
    opening: `${isArray ? 'QS_ARRAY_INDEX' : 'QS_INDEX'}(${quoteCode(code)}, ${code}, `,
  };
}
