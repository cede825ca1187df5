import type { AnyNode, MemberExpression } from 'acorn';

const ARITHMETIC = /^([-+*/%]|\*\*)=?$/;

/** True for a name with fields and indices, such as `this.grid[r + 1]`, which a hint can quote. */
function isPath(node: AnyNode): boolean {
  if (node.type === 'MemberExpression')
    return !node.optional && isPath(node.object) && isPath(node.property);
  if (node.type === 'BinaryExpression') return isPath(node.left) && isPath(node.right);
  return /^(Identifier|PrivateIdentifier|Literal|ThisExpression)$/.test(node.type);
}

/**
 * True for a read `a[i]` whose code needs an item to be there. Reading past the end is legal in
 * JavaScript, and `memo[n] === undefined` or `a[i] ?? 0` does it on purpose.
 */
export function needsItem(node: AnyNode, ancestors: AnyNode[]): node is MemberExpression {
  if (node.type !== 'MemberExpression' || !node.computed || node.optional || !isPath(node.object))
    return false;
  const [grandparent, parent] = ancestors.slice(-3);
  switch (parent?.type) {
    case 'MemberExpression':
      return !parent.optional;
    case 'AssignmentExpression':
      return ARITHMETIC.test(parent.operator) || parent.right === node;
    case 'BinaryExpression':
      return ARITHMETIC.test(parent.operator);
    case 'ArrayExpression':
      return grandparent.type !== 'ArrayPattern';
    case 'VariableDeclarator':
      return parent.id.type !== 'Identifier';
    default:
      return /^(UpdateExpression|CallExpression|TemplateLiteral|ForOfStatement)$/.test(
        parent?.type,
      );
  }
}
