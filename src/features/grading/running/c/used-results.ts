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

/**
 * Returns the names of the functions whose result the program reads. Such a function must not reach
 * its end without a `return`. Others often do, and that is harmless.
 */
export function findUsedResults(roots: Node[]): Set<string> {
  const calls = roots.flatMap((root) => root.descendantsOfType('call_expression'));
  const used = new Set<string | undefined>();
  const isRead = ({ parent }: Node): boolean => {
    if (/^(parenthesized|comma)_expression$/.test(parent!.type)) return isRead(parent!);
    if (parent!.type === 'return_statement') return used.has(findReturningFunction(parent!));
    return parent!.type !== 'expression_statement';
  };
  // A result that is only returned is read if its caller's result is, so this repeats until nothing is added.
  for (let count = -1; count < used.size;) {
    count = used.size;
    for (const call of calls) if (isRead(call)) used.add(getCalleeName(call));
  }
  return used as Set<string>;
}
