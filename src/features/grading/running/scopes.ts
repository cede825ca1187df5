import type { AnyNode, Function as FunctionNode, Node, Program } from 'acorn';
import { ancestor } from 'acorn-walk';

const BLOCKS = /^(Program|BlockStatement|SwitchStatement|For(In|Of)?Statement)$/;
const PATTERN_PARTS = /Pattern$|^(RestElement|Identifier)$/;

export const isFunction = (node: Node): node is AnyNode & FunctionNode =>
  /Function/.test(node.type);

/** Returns the name of the function that ends `ancestors`, or undefined if it is anonymous. */
export function getFunctionName(ancestors: AnyNode[]): string | undefined {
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

/** Returns the index of the innermost named function in `ancestors`, or 0 if there is none. */
export const findNamedFunction = (ancestors: AnyNode[]): number =>
  Math.max(
    0,
    ancestors.findLastIndex(
      (node, at) => isFunction(node) && getFunctionName(ancestors.slice(0, at + 1)),
    ),
  );

/** Lists the variables of each function and block. An undeclared variable counts as global. */
export function collectBindings(program: Program): Map<Node, string[]> {
  const bindings = new Map<Node, string[]>();
  const assigned = new Set<string>();
  const bind = (scope: Node, name: string) =>
    bindings.set(scope, [...(bindings.get(scope) ?? []), name]);

  function visit(node: { name: string }, _: unknown, path: AnyNode[]): void {
    const at = path.findLastIndex(({ type }) => !PATTERN_PARTS.test(type));
    const [owner, ancestors] = [path[at], path.slice(0, at)];
    const declaration = ancestors.at(-1);
    const isVar = declaration?.type === 'VariableDeclaration' && declaration.kind === 'var';
    if (/^(VariableDeclarator|(Class|Function)Declaration)$/.test(owner.type) && !isParameter())
      bind(
        ancestors.findLast((it) => (isVar ? isFunction(it) : BLOCKS.test(it.type))) ?? program,
        node.name,
      );
    else if (isFunction(owner) || owner.type === 'CatchClause') bind(owner, node.name);
    else assigned.add(node.name);

    function isParameter() {
      return isFunction(owner) && owner.id !== node;
    }
  }
  // acorn-walk visits each name that gets a value as a `VariablePattern`, which its types omit.
  ancestor(program, { VariablePattern: visit } as object);
  const declaredSizes = [...bindings.values()].flat();
  for (const name of assigned) if (!declaredSizes.includes(name)) bind(program, name);
  return bindings;
}
