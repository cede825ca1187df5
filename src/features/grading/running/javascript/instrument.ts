import {
  parse,
  type AnyNode,
  type BlockStatement,
  type Function as FunctionNode,
  type Node,
} from 'acorn';
import { fullAncestor, simple } from 'acorn-walk';
import MagicString from 'magic-string';
import { transform } from 'sucrase';
import type { Task } from '../task.ts';
import { needsItem } from './index-reads.ts';
import type { InstrumentedProgram, JavaScriptTask } from './program.ts';
import {
  collectBindings,
  findNamedFunction,
  getFunctionName,
  isFunction,
  listMentions,
  type Binding,
} from './scopes.ts';

const STATEMENT_CONTAINERS = ['Program', 'BlockStatement', 'SwitchCase', 'StaticBlock'];
const LOOPS = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;
/** An ES module makes its own `require` like this. It would hide the one that its imports turn into. */
const OWN_REQUIRE = /^(const|let) require = createRequire\(import\.meta\.url\);?/m;

const isWhile = (node: Node) => /While/.test(node.type);
const isStatement = (node: Node) => /Statement$|^(Variable|Class)Declaration$/.test(node.type);
const canPause = (node: Node) => isFunction(node) && (node.async || node.generator);

/** Sucrase adds these functions. They are not the student's, so they are not traced. */
const isImportHelper = (node: AnyNode) =>
  node.type === 'FunctionDeclaration' && /^_(interopRequire|create\w+Export)/.test(node.id!.name);

/** Removes TypeScript's types and turns imports into `require`, without changing line numbers. */
const toScript = (source: string, hasTypes: boolean) =>
  transform(source.replace(OWN_REQUIRE, ''), {
    transforms: hasTypes ? ['typescript', 'imports'] : ['imports'],
    disableESTransforms: true,
    // Strict mode would break a program that leaves out `let`.
  }).code.replace(/^"use strict";/, '');

/** Rewrites one script to report to `$tracer`, and adds its functions and sites to the tables. */
function instrumentScript(script: string, { functions, sites }: InstrumentedProgram): string {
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
  const namedFunctions = new Map<Node, { id: number; mentions: Set<string> }>();

  // The walk visits inner nodes first, so each new wrapper goes around the earlier ones.
  const wrap = ({ start, end }: Node, before: string, after = '') =>
    code.prependRight(start, before).appendLeft(end, after);

  const listBindings = (scopes: Node[]) => scopes.flatMap((scope) => bindings.get(scope) ?? []);

  /** Adds the function that ends `ancestors` to the table, unless it is there. */
  function register(ancestors: AnyNode[]) {
    const node = ancestors.at(-1) as FunctionNode;
    const parameters = node.params.flatMap((parameter) => [...listMentions(parameter)]);
    const own = listBindings([node, node.body]);
    if (!namedFunctions.has(node)) {
      namedFunctions.set(node, { id: functions.length, mentions: listMentions(node.body) });
      functions.push({
        name: getFunctionName(ancestors)!,
        parameters: listBindings([node]).flatMap(({ name }) =>
          parameters.includes(name) ? name : [],
        ),
        firstLine: node.loc!.start.line,
        lastLine: node.loc!.end.line,
        hasNonlocals: own.some(({ isNonlocal }) => isNonlocal),
      });
    }
    return namedFunctions.get(node)!;
  }

  /** Writes the call that reports a line, with a `Reader` of the variables that are ready at `offset`. */
  function writeReport(line: number, offset: number, ancestors: AnyNode[], isLoop = false): string {
    const at = findNamedFunction(ancestors);
    const owner = at ? register(ancestors.slice(0, at + 1)) : undefined;
    const byName = (some: Binding[]) => new Map(some.map((binding) => [binding.name, binding]));
    const inScope = byName(listBindings(ancestors.slice(at)));
    const own = [...inScope.values()].filter(({ readyAt }) => readyAt <= offset);
    const outer = [...byName(listBindings(ancestors.slice(0, at))).values()].filter(
      ({ name }) => owner?.mentions.has(name) && !inScope.has(name),
    );
    const isInMethod = ancestors.some(({ type }) => /^(MethodDefinition|Property)$/.test(type));
    const variables = [
      ...own,
      ...outer,
      ...(isInMethod ? [{ name: 'this', isDeclared: true }] : []),
    ];
    const names = variables.map(({ name }) => name);
    const site =
      sites.push({ line, owner: owner?.id ?? -1, names, ownCount: own.length, isLoop }) - 1;
    const cases = variables.map(
      ({ name, isDeclared }, index) => `$i==${index}?${isDeclared ? '' : 'globalThis.'}${name}:`,
    );
    return `$tracer.at(${site},$i=>${cases.join('')}0)`;
  }

  const reportStart = (node: Node, ancestors: AnyNode[], isLoop = false) =>
    writeReport(node.loc!.start.line, node.start, ancestors, isLoop);

  /** A function's body becomes a `try` block, and there a function may not share its name with a `var`. */
  function separateFunctionsFromVars(body: BlockStatement): void {
    const vars = new Set<string>();
    simple(body, {
      VariableDeclaration({ kind, declarations }) {
        if (kind === 'var')
          for (const { id } of declarations) if (id.type === 'Identifier') vars.add(id.name);
      },
    });
    for (const node of body.body) {
      if (node.type !== 'FunctionDeclaration' || !vars.has(node.id.name)) continue;
      const { name, start } = node.id;
      code.appendLeft(start, '$').appendLeft(body.start + 1, `var ${name}=$${name};`);
    }
  }

  function wrapFunction(node: FunctionNode, ancestors: AnyNode[]): void {
    const { body } = node;
    const isBlock = body.type === 'BlockStatement';
    if (!isBlock) wrap(body, `(${reportStart(body, ancestors)},`, ')');
    if (!getFunctionName(ancestors)) return;
    if (!isBlock) wrap(body, '{return $frame.value=', '}');
    const { id } = register(ancestors);
    if (isBlock) separateFunctionsFromVars(body);
    const isStrict =
      isBlock &&
      body.body.some((first) => 'directive' in first && first.directive === 'use strict');
    wrap(
      body,
      `{${isStrict ? "'use strict';" : ''}const $frame=$tracer.enter(${id},[${functions[id].parameters}]);try`,
      'catch($error){$tracer.fail($frame,$error);throw $error}finally{$tracer.leave($frame)}}',
    );
  }

  /** A paused call leaves the stack, and comes back when the function goes on. */
  function wrapPause(node: AnyNode): void {
    if (node.type === 'YieldExpression' && node.delegate)
      wrap(node.argument!, ' $tracer.delegate($frame,', ')');
    else if (node.type === 'YieldExpression' || node.type === 'AwaitExpression') {
      if (node.argument) wrap(node.argument, ' $tracer.pause($frame,', ')');
      wrap(node, '$tracer.resume($frame,', node.argument ? ')' : ' $tracer.pause($frame))');
    } else if (node.type === 'TryStatement')
      for (const block of [node.handler?.body, node.finalizer])
        if (block) wrap(block, '{$tracer.resume($frame);', '}');
  }

  /** Reports a loop's own line before each new turn. */
  function wrapLoop(node: AnyNode, ancestors: AnyNode[], withinFunction: AnyNode[]): void {
    if (node.type === 'WhileStatement' || node.type === 'DoWhileStatement') {
      const isOutermost = withinFunction.filter(isWhile).length === 1;
      wrap(node.test, `${reportStart(node.test, ancestors, isOutermost)},`);
    } else if (node.type === 'ForStatement' && node.update)
      wrap(node.update, `${reportStart(node.update, ancestors)},`);
    else if (node.type === 'ForOfStatement' || node.type === 'ForInStatement')
      wrap(node.body, `{${reportStart(node, ancestors)};`, '}');
  }

  fullAncestor(program, (node, _, path) => {
    const ancestors = path as AnyNode[];
    const parent = ancestors.at(-2);
    if (node.type === 'MetaProperty' && node.meta.name === 'import')
      code.update(node.start, node.end, '$importMeta');
    if (isFunction(node)) return wrapFunction(node, ancestors);
    if (needsItem(node, ancestors)) {
      const list = script.slice(node.object.start, node.object.end);
      wrap(node.object, '$tracer.noteList(', ')');
      wrap(node.property, `$tracer.checkIndex(${JSON.stringify(list)},(`, '))');
    }
    const upToFunction = ancestors.slice(0, ancestors.findLastIndex(isFunction) + 1);
    const hasFrame = !!getFunctionName(upToFunction);
    if (hasFrame && canPause(upToFunction.at(-1)!)) wrapPause(node);
    if (!parent || !isStatement(node) || 'directive' in node) return;
    if (node.type === 'ReturnStatement' && node.argument && hasFrame)
      wrap(node.argument, ' $frame.value=(', ')');
    wrapLoop(node, ancestors, ancestors.slice(upToFunction.length));
    if (node.type === 'BlockStatement' && node.body.length) return;

    const report = `${reportStart(node, ancestors)};`;
    const isLoopBody = LOOPS.test(parent.type) && 'body' in parent && parent.body === node;
    if (STATEMENT_CONTAINERS.includes(parent.type)) wrap(node, report);
    else if (isLoopBody || parent.type === 'IfStatement') wrap(node, `{${report}`, '}');
  });
  return `${code}\n;${writeReport(0, Infinity, [program])}`;
}

/**
 * Rewrites each script of a program as the body of a function that reports its statements, calls and
 * returns. A syntax error is thrown with its location in `loc`.
 */
export function instrument(task: Task): JavaScriptTask {
  const program: InstrumentedProgram = { scripts: {}, functions: [], sites: [] };
  for (const { path, firstLine, text } of task.files) {
    if (path && !/\.[mc]?[jt]s$/.test(path)) continue;
    const hasTypes = path ? path.endsWith('ts') : task.language === 'typescript';
    // The blank lines make a file's line numbers match those of the editor.
    const padded = '\n'.repeat(firstLine - 1) + text.replace(/^\uFEFF?#!.*/, '');
    program.scripts[path] = instrumentScript(toScript(padded, hasTypes), program);
  }
  return { ...task, program };
}
