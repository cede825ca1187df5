import type { AnyNode, Function as FunctionNode, Node, Program } from 'acorn';
import { ancestor, simple } from 'acorn-walk';

const BLOCKS = /^(Program|BlockStatement|SwitchStatement|For(In|Of)?Statement)$/;
const PATTERN_PARTS = /Pattern$|^(RestElement|Identifier)$/;

export const isFunction = (node: Node): node is AnyNode & FunctionNode =>
  /Function/.test(node.type);

/** Returns the names of the variables that a piece of code reads or assigns. */
export function listMentions(node: Node): Set<string> {
  const names = new Set<string>();
  const add = ({ name }: { name: string }) => names.add(name);
  // acorn-walk visits each name that gets a value as a `VariablePattern`, which its types omit.
  simple(node, { Identifier: add, VariablePattern: add } as object);
  return names;
}

/** Returns the name that a node gives to a function, as `const f = …` and `f() {…}` do. */
function getGivenName(node: AnyNode | undefined): string | undefined {
  const target =
    node &&
    (('id' in node && node.id) ||
      ('key' in node && node.key) ||
      (node.type === 'AssignmentExpression' && node.left));
  const named = target && target.type === 'MemberExpression' ? target.property : target;
  return named && 'name' in named ? named.name : undefined;
}

/** Returns the name of the function that ends `ancestors`, or undefined if it is anonymous. */
export function getFunctionName(ancestors: AnyNode[]): string | undefined {
  const [node, parent] = [ancestors.at(-1), ancestors.at(-2)];
  if (!node || !parent || !isFunction(node)) return undefined;
  if (parent.type !== 'CallExpression')
    return getGivenName(node) ?? (isFunction(parent) ? undefined : getGivenName(parent));
  // In `const fib = memoize((n) => fib(n - 1) + …)`, the function goes by the name `fib`.
  const outerName =
    ancestors.at(-3)?.type === 'VariableDeclarator' && getGivenName(ancestors.at(-3));
  return (
    getGivenName(node) ?? (outerName && listMentions(node).has(outerName) ? outerName : undefined)
  );
}

/** Returns the index of the innermost named function in `ancestors`, or 0 if there is none. */
export const findNamedFunction = (ancestors: AnyNode[]): number =>
  Math.max(
    0,
    ancestors.findLastIndex(
      (node, at) => isFunction(node) && getFunctionName(ancestors.slice(0, at + 1)),
    ),
  );

export interface Binding {
  name: string;
  /** The offset in the source from which it has a value. Reading it earlier throws, which is slow. */
  readyAt: number;
  /** False for a variable that is only assigned, and so is a property of the global object. */
  isDeclared: boolean;
  /** True if a function inside its own function assigns to it. */
  isNonlocal: boolean;
}

/** Lists the variables of each function and block. An undeclared variable counts as global. */
export function collectBindings(program: Program): Map<Node, Binding[]> {
  const bindings = new Map<Node, Binding[]>();
  const assignments: [name: string, ancestors: AnyNode[]][] = [];
  const bind = (scope: Node, name: string, readyAt = 0, isDeclared = true) =>
    bindings.set(scope, [
      ...(bindings.get(scope) ?? []),
      { name, readyAt, isDeclared, isNonlocal: false },
    ]);

  function visitTarget(node: { name: string }, _: unknown, path: AnyNode[]): void {
    const at = path.findLastIndex(({ type }) => !PATTERN_PARTS.test(type));
    const [owner, ancestors] = [path[at], path.slice(0, at)];
    const declaration = ancestors.at(-1);
    const isVar = declaration?.type === 'VariableDeclaration' && declaration.kind === 'var';
    const isParameter = isFunction(owner) && owner.id !== node;
    if (/^(VariableDeclarator|(Class|Function)Declaration)$/.test(owner.type) && !isParameter) {
      const scope = ancestors.findLast((it) => (isVar ? isFunction(it) : BLOCKS.test(it.type)));
      bind(scope ?? program, node.name, isVar || isFunction(owner) ? 0 : owner.end);
    } else if (isFunction(owner) || owner.type === 'CatchClause') bind(owner, node.name);
    else assignments.push([node.name, ancestors]);
  }

  function visitUpdate({ argument }: { argument: AnyNode }, _: unknown, path: AnyNode[]): void {
    if (argument.type === 'Identifier') assignments.push([argument.name, [...path]]);
  }

  ancestor(program, { VariablePattern: visitTarget, UpdateExpression: visitUpdate } as object);
  for (const [name, ancestors] of assignments) {
    const findIn = (scope: Node) => bindings.get(scope)?.find((binding) => binding.name === name);
    const at = ancestors.findLastIndex(findIn);
    if (at < 0) bind(program, name, 0, false);
    else findIn(ancestors[at])!.isNonlocal ||= ancestors.slice(at + 1).some(isFunction);
  }
  return bindings;
}
