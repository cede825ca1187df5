import type { Node } from 'web-tree-sitter';
import { field, getLastName, listAncestors, readDeclarator } from './syntax.ts';

const getCalleeName = (call: Node): string => {
  const callee = field(call, 'function')!;
  return getLastName(field(callee, 'field') ?? callee).text;
};

/** Returns the name of the function that a `return` belongs to. */
function findReturningFunction(statement: Node): string | undefined {
  const definition = [...listAncestors(statement)].find(
    ({ type }) => type === 'function_definition',
  );
  return definition && getLastName(readDeclarator(field(definition, 'declarator')!).name).text;
}

const isField = (parent: Node, name: string, child: Node): boolean =>
  !!field(parent, name)?.equals(child);

/** Returns true if `parent` throws away the value of `child`, as `(void)f()` does. */
const discardsValue = (parent: Node, child: Node): boolean =>
  parent.type === 'expression_statement' ||
  (parent.type === 'cast_expression' && field(parent, 'type')!.text === 'void') ||
  (parent.type === 'for_statement' && !isField(parent, 'condition', child));

/** Returns true if the value of `child` only becomes the value of `parent`, as in `test ? f() : g()`. */
const passesValueOn = (parent: Node, child: Node): boolean =>
  /^(parenthesized|comma)_expression$/.test(parent.type) ||
  (parent.type === 'conditional_expression' && !isField(parent, 'condition', child)) ||
  (/^(&&|\|\||and|or)$/.test(field(parent, 'operator')?.text ?? '') &&
    isField(parent, 'right', child));

/**
 * Returns the names of the functions whose result the program reads. Such a function must not reach
 * its end without a `return`. Others often do, and that is harmless.
 */
export function findUsedResults(roots: Node[]): Set<string> {
  const calls = roots.flatMap((root) => root.descendantsOfType('call_expression'));
  const used = new Set<string | undefined>();
  const isRead = (node: Node): boolean => {
    const parent = node.parent!;
    if (parent.type === 'return_statement') return used.has(findReturningFunction(parent));
    return !discardsValue(parent, node) && (!passesValueOn(parent, node) || isRead(parent));
  };
  // A result that is only returned is read if its caller's result is, so this repeats until nothing is added.
  for (let count = -1; count < used.size;) {
    count = used.size;
    for (const call of calls) if (isRead(call)) used.add(getCalleeName(call));
  }
  return used as Set<string>;
}
