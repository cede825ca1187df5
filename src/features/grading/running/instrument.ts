import { parse, type AnyNode, type Function as FunctionNode, type Node } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { transform } from 'sucrase';
import { collectBindings, isFunction, getFunctionName, findNamedFunction } from './scopes.ts';

const STATEMENT_CONTAINERS = ['Program', 'BlockStatement', 'SwitchCase', 'StaticBlock'];
const LOOPS = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;
const isWhile = (node: Node) => /While/.test(node.type);
const isStatement = (node: Node) => /Statement$|^(Variable|Class)Declaration$/.test(node.type);

/** Sucrase adds these functions. They are not the student's, so they are not traced. */
const isImportHelper = (node: AnyNode) =>
  node.type === 'FunctionDeclaration' && /^_(interopRequire|create\w+Export)/.test(node.id!.name);

/** Removes TypeScript's types and turns imports into `require`, without changing line numbers. */
const toScript = (source: string, hasTypes: boolean) =>
  transform(source.replace(/^\uFEFF?#!.*/, ''), {
    transforms: hasTypes ? ['typescript', 'imports'] : ['imports'],
    disableESTransforms: true,
    // Strict mode would break a program that leaves out `let`.
  }).code.replace(/^"use strict";/, '');

/**
 * Rewrites a program as the body of an async function that reports each statement, call and return
 * to `$tracer`. That function returns the program's top-level variables, functions and classes. A
 * syntax error is thrown with its location in `loc`.
 */
export function instrument(source: string, hasTypes: boolean): string {
  const script = toScript(source, hasTypes);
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
  const bindings = collectBindings(program);
  // The walk visits inner nodes first, so each new wrapper goes around the earlier ones.
  const wrap = ({ start, end }: Node, before: string, after = '') =>
    code.prependRight(start, before).appendLeft(end, after);

  /** Writes an object with one function per variable, because reading any one of them may throw. */
  const writeGetters = (scopes: Node[]) =>
    `{${[...new Set(scopes.flatMap((scope) => bindings.get(scope) ?? []))].map((name) => `"${name}":()=>${name}`)}}`;

  /** Writes the code for a `Scope`, as tracer.ts defines it. */
  function writeScope(ancestors: AnyNode[]): string {
    const at = findNamedFunction(ancestors);
    const isInMethod = ancestors.some(({ type }) => /^(MethodDefinition|Property)$/.test(type));
    const outer = writeGetters(ancestors.slice(0, at));
    return `()=>[${writeGetters(ancestors.slice(at))},${isInMethod ? `{...${outer},this:()=>this}` : outer}]`;
  }

  /** Writes the call that reports a line. Only code that may call a function needs its scope. */
  const writeLineReport = (node: Node, ancestors: AnyNode[]) => {
    const mayCall = script.slice(node.start, node.end).includes('(');
    return `$tracer.at(${node.loc!.start.line}${mayCall ? `,${writeScope(ancestors)}` : ''})`;
  };

  function wrapFunction(node: FunctionNode, ancestors: AnyNode[]): void {
    const { body, params } = node;
    const name = getFunctionName(ancestors);
    const isBlock = body.type === 'BlockStatement';
    if (!isBlock) wrap(body, `(${writeLineReport(body, ancestors)},`, ')');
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
    const withinFunction = ancestors.slice(ancestors.findLastIndex(isFunction) + 1);
    if (node.type === 'MetaProperty' && node.meta.name === 'import')
      code.update(node.start, node.end, '$importMeta');
    if (isFunction(node)) return wrapFunction(node, ancestors);
    if (!parent || !isStatement(node) || 'directive' in node) return;
    const upToFunction = ancestors.slice(0, ancestors.length - withinFunction.length);
    if (node.type === 'ReturnStatement' && node.argument && getFunctionName(upToFunction))
      wrap(node.argument, ' $frame.value=(', ')');
    if ('test' in node && node.test && isWhile(node) && withinFunction.filter(isWhile).length === 1)
      wrap(node.test, `$tracer.turn(${node.loc!.start.line},${writeScope(ancestors)}),`);

    const lineReport = `${writeLineReport(node, ancestors)};`;
    const isLoopBody = LOOPS.test(parent.type) && 'body' in parent && parent.body === node;
    if (STATEMENT_CONTAINERS.includes(parent.type)) wrap(node, lineReport);
    else if (isLoopBody || parent.type === 'IfStatement') wrap(node, `{${lineReport}`, '}');
  });
  return `${code}\n;return ${writeGetters([program])}`;
}
