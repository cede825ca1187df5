import { parse, type AnyNode, type Function as FunctionNode, type Node } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { transform } from 'sucrase';
import { bindingsOf, isFunction, nameOf, namedFunctionIn } from './scopes.ts';

const LISTS_STATEMENTS = ['Program', 'BlockStatement', 'SwitchCase', 'StaticBlock'];
const LOOPS = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;
const isWhile = (node: Node) => /While/.test(node.type);
const isStatement = (node: Node) => /Statement$|^(Variable|Class)Declaration$/.test(node.type);

/** Sucrase adds these functions. They are not the student's, so they are not traced. */
const isImportHelper = (node: AnyNode) =>
  node.type === 'FunctionDeclaration' && /^_(interopRequire|create\w+Export)/.test(node.id!.name);

/** Drops types and turns imports into `require`, with every line where it was. */
const asScript = (source: string, hasTypes: boolean) =>
  transform(source.replace(/^\uFEFF?#!.*/, ''), {
    transforms: hasTypes ? ['typescript', 'imports'] : ['imports'],
    disableESTransforms: true,
    // Strict mode would break a program that leaves out `let`.
  }).code.replace(/^"use strict";/, '');

/**
 * Rewrites a program as the body of an async function that tells `$tracer` what it does, and
 * returns its outermost functions and classes. A syntax error is thrown with its `loc`.
 */
export function instrument(source: string, hasTypes: boolean): string {
  const script = asScript(source, hasTypes);
  const program = parse(script, {
    ecmaVersion: 'latest',
    locations: true,
    preserveParens: true,
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
    allowImportExportEverywhere: true,
  });
  program.body = program.body.filter((node) => !isImportHelper(node));
  const code = new MagicString(script);
  const bindings = bindingsOf(program);
  // The walk comes to inner nodes first, so each wrapping goes around the earlier ones.
  const wrap = ({ start, end }: Node, before: string, after = '') =>
    code.prependRight(start, before).appendLeft(end, after);

  /** Reading a variable may throw, so each has a function of its own. */
  const readers = (scopes: Node[]) =>
    `{${[...new Set(scopes.flatMap((scope) => bindings.get(scope) ?? []))].map((name) => `"${name}":()=>${name}`)}}`;

  function scopeOf(ancestors: AnyNode[]): string {
    const at = namedFunctionIn(ancestors);
    const self = ancestors.some(({ type }) => /^(MethodDefinition|Property)$/.test(type));
    const outer = readers(ancestors.slice(0, at));
    return `()=>[${readers(ancestors.slice(at))},${self ? `{...${outer},this:()=>this}` : outer}]`;
  }

  const mark = (node: Node, ancestors: AnyNode[]) => {
    const mayCall = script.slice(node.start, node.end).includes('(');
    return `$tracer.at(${node.loc!.start.line}${mayCall ? `,${scopeOf(ancestors)}` : ''})`;
  };

  function wrapFunction(node: FunctionNode, ancestors: AnyNode[]): void {
    const { body, params } = node;
    const name = nameOf(ancestors);
    const isBlock = body.type === 'BlockStatement';
    if (!isBlock) wrap(body, `(${mark(body, ancestors)},`, ')');
    if (!name) return;
    if (!isBlock) wrap(body, '{return $frame.value=', '}');
    const args = params.flatMap((param) => {
      const target = param.type === 'AssignmentPattern' ? param.left : param;
      return target.type === 'Identifier' ? target.name : [];
    });
    wrap(
      body,
      `{const $frame=$tracer.enter(${JSON.stringify(name)},{${args}});try`,
      'catch($error){$tracer.fail($frame,$error);throw $error}finally{$tracer.leave($frame)}}',
    );
  }

  fullAncestor(program, (node, _, path) => {
    const ancestors = path as AnyNode[];
    const parent = ancestors.at(-2);
    const own = ancestors.slice(ancestors.findLastIndex(isFunction) + 1);
    if (node.type === 'MetaProperty' && node.meta.name === 'import')
      code.update(node.start, node.end, '$importMeta');
    if (isFunction(node)) return wrapFunction(node, ancestors);
    if (!parent || !isStatement(node) || 'directive' in node) return;
    const inFunction = ancestors.slice(0, ancestors.length - own.length);
    if (node.type === 'ReturnStatement' && node.argument && nameOf(inFunction))
      wrap(node.argument, ' $frame.value=(', ')');
    if ('test' in node && node.test && isWhile(node) && own.filter(isWhile).length === 1)
      wrap(node.test, `$tracer.turn(${node.loc!.start.line},${scopeOf(ancestors)}),`);

    const marked = `${mark(node, ancestors)};`;
    const isLoopBody = LOOPS.test(parent.type) && 'body' in parent && parent.body === node;
    if (LISTS_STATEMENTS.includes(parent.type)) wrap(node, marked);
    else if (isLoopBody || parent.type === 'IfStatement') wrap(node, `{${marked}`, '}');
  });
  return `${code}\n;return ${readers([program])}`;
}
