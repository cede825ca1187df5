import type { AnyNode, Function as FunctionNode, Node, Program } from 'acorn';
import { ancestor } from 'acorn-walk';

const BLOCKS = /^(Program|BlockStatement|SwitchStatement|For(In|Of)?Statement)$/;
const PATTERN_PARTS = /Pattern$|^(RestElement|Identifier)$/;

export const isFunction = (node: Node): node is AnyNode & FunctionNode =>
  /Function/.test(node.type);

/** Of the function that a list of ancestors ends in. Undefined for a callback, which has none. */
export function nameOf(ancestors: AnyNode[]): string | undefined {
  const [node, parent] = [ancestors.at(-1), ancestors.at(-2)];
  if (!node || !parent) return undefined;
  const target =
    ('id' in node && node.id) ||
    ('id' in parent && parent.id) ||
    ('key' in parent && parent.key) ||
    (parent.type === 'AssignmentExpression' && parent.left);
  const named = target && target.type === 'MemberExpression' ? target.property : target;
  return named && 'name' in named ? named.name : undefined;
}

/** The place among the ancestors of the innermost function with a name, or 0 for the program. */
export const namedFunctionIn = (ancestors: AnyNode[]): number =>
  Math.max(
    0,
    ancestors.findLastIndex((node, at) => isFunction(node) && nameOf(ancestors.slice(0, at + 1))),
  );

/** The variables of each function and block. One that is only assigned to counts as global. */
export function bindingsOf(program: Program): Map<Node, string[]> {
  const bindings = new Map<Node, string[]>();
  const assigned = new Set<string>();
  const bind = (scope: Node, name: string) =>
    bindings.set(scope, [...(bindings.get(scope) ?? []), name]);

  function visit(node: { name: string }, _: unknown, path: AnyNode[]): void {
    const at = path.findLastIndex(({ type }) => !PATTERN_PARTS.test(type));
    const [owner, above] = [path[at], path.slice(0, at)];
    const declaration = above.at(-1);
    const isVar = declaration?.type === 'VariableDeclaration' && declaration.kind === 'var';
    if (/^(VariableDeclarator|(Class|Function)Declaration)$/.test(owner.type) && !isParameter())
      bind(
        above.findLast((it) => (isVar ? isFunction(it) : BLOCKS.test(it.type))) ?? program,
        node.name,
      );
    else if (isFunction(owner) || owner.type === 'CatchClause') bind(owner, node.name);
    else assigned.add(node.name);

    function isParameter() {
      return isFunction(owner) && owner.id !== node;
    }
  }
  // The walk has this type for a name that is given a value, but its typings leave it out.
  ancestor(program, { VariablePattern: visit } as object);
  const declared = [...bindings.values()].flat();
  for (const name of assigned) if (!declared.includes(name)) bind(program, name);
  return bindings;
}
