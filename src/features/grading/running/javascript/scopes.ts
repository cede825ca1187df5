import type { AnyNode, Function as FunctionNode, Node, Program } from 'acorn';
import { ancestor, simple } from 'acorn-walk';

const BLOCKS = /^(Program|BlockStatement|SwitchStatement|For(In|Of)?Statement)$/;
const PATTERN_PARTS = /Pattern$|^(RestElement|Identifier)$/;

const WRAPPERS = /^(CallExpression|ReturnStatement|BlockStatement|(Arrow)?FunctionExpression)$/;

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

/** Returns the names that a function calls, apart from inside the functions that it returns. */
function listDirectCalls(outer: FunctionNode): Set<string> {
  const names = new Set<string>();
  ancestor(outer as AnyNode, {
    CallExpression({ callee }, _, path) {
      const isReturned = path.some(
        (node, at) => at > 0 && isFunction(node) && path[at - 1].type !== 'CallExpression',
      );
      if (callee.type === 'Identifier' && !isReturned) names.add(callee.name);
    },
  });
  return names;
}

/** Returns the name that a node gives to a function, as `const f = …` and `f() {…}` do. */
function getGivenName(node: AnyNode | undefined): string | undefined {
  const target =
    node &&
    (('id' in node && node.id) ||
      ('key' in node && node.key) ||
      (node.type === 'AssignmentExpression' && node.left));
  if (target && target.type === 'Literal') return String(target.value);
  const named = target && target.type === 'MemberExpression' ? target.property : target;
  return named && 'name' in named ? named.name : undefined;
}

/** Lists the names that a function may come to have through what wraps it, as in `const fib = memoize(…)`. */
function listWrappedNames(outer: AnyNode[]): (string | undefined)[] {
  const at = outer.findLastIndex(
    (node) => !WRAPPERS.test(node.type) || (isFunction(node) && 'id' in node && node.id),
  );
  const name = getGivenName(outer[at]);
  // With `const fib = make()`, the function that `make` returns goes by the name `fib`.
  const madeBy = (outer[0] as Program).body
    .flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []))
    .filter(
      ({ init }) =>
        init?.type === 'CallExpression' && 'name' in init.callee && init.callee.name === name,
    );
  return [name, ...madeBy.map(getGivenName)];
}

/**
 * Returns the name of the function that ends `ancestors`, or undefined if it is anonymous. A wrapped
 * function has a name only if it calls itself by it.
 */
export function getFunctionName(ancestors: AnyNode[]): string | undefined {
  const node = ancestors.at(-1);
  if (!node || !isFunction(node)) return undefined;
  const outer = ancestors.slice(0, -1).filter(({ type }) => type !== 'ParenthesizedExpression');
  const parent = outer.at(-1)!;
  const ownName = getGivenName(node) ?? (isFunction(parent) ? undefined : getGivenName(parent));
  if (ownName) return ownName;
  // A callback inside a function, such as that of `forEach`, is only a part of that function.
  const isCallback =
    parent.type === 'CallExpression' && !/Declarator|Assignment/.test(outer.at(-2)!.type);
  if (isCallback) return undefined;
  // A function that only returns another function, such as the outer one of a memo, is not the recursive one.
  const called = listDirectCalls(node);
  return listWrappedNames(outer).find((name) => name && called.has(name));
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
