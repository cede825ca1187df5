// The program's own files run as they were rewritten. Every other module comes from Node's `require`.
import { realpathSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { hostObjects } from '../../../features/grading/running/javascript/format-values.ts';
import { findImportedFile } from '../../../features/grading/running/javascript/modules.ts';
import { createPromptPackages } from './prompts.ts';
import type { NodeTask, NodeTracer } from './tracer.ts';

type File = NodeTask['files'][number];

/** An ES module is always in strict mode. */
const isModule = ({ location, text }: File) =>
  /\.m[jt]s$/.test(location) || /^(import\b(?!\s*\()|export\b)/m.test(text);

function compile(file: File, script: string, names: string[], filename: string) {
  const options = { filename, lineOffset: 1 - file.firstLine };
  const body = `${isModule(file) ? "'use strict';" : ''}${script}\n`;
  try {
    return compileFunction(body, names, options);
  } catch {
    // An ES module may `await` outside a function, and declare a name such as `__dirname` itself.
    const kind = file.path ? 'function' : 'async function';
    return compileFunction(`return(${kind}(){${body}}).call(this)`, names, options);
  }
}

/** Runs the main file. It returns a promise if that file awaits something. */
export function runMain(task: NodeTask, tracer: NodeTracer): unknown {
  const standIns = createPromptPackages(tracer);
  const { scripts } = task.program;
  const files = task.files.filter(({ path }) => path in scripts);

  function run(file: File, module: Module): unknown {
    const { filename } = module;
    const realRequire = createRequire(filename);
    function require(name: string): unknown {
      const own = findImportedFile(files, dirname(file.path), name);
      if (own) return load(own).exports;
      const exports = standIns.get(name) ?? realRequire(name);
      if (Object(exports) === exports && !/^[./]/.test(name)) hostObjects.add(exports);
      return exports;
    }
    const globals = {
      exports: module.exports,
      require: Object.assign(require, realRequire, { main }),
      module,
      __filename: filename,
      __dirname: dirname(filename),
      $tracer: tracer,
      $importMeta: {
        ...{ url: pathToFileURL(filename).href, filename, dirname: dirname(filename) },
        main: module === main,
      },
    };
    const start = compile(file, scripts[file.path], Object.keys(globals), filename);
    return start.apply(module.exports, Object.values(globals));
  }

  // Node's own cache is shared, so that a file runs only once however it is required.
  const { cache } = createRequire(task.files[0].location);
  function register(filename: string): Module {
    const module = (cache[filename] = Object.assign(new Module(filename), { filename }));
    hostObjects.add(module);
    // Node would take a cached module that has not loaded for a part of a cycle, and warn.
    module.loaded = true;
    return module;
  }

  function load(file: File): Module {
    const filename = realpathSync(file.location);
    if (cache[filename]) return cache[filename];
    const module = register(filename);
    run(file, module);
    if (module.exports?.constructor === Object) hostObjects.add(module.exports);
    return module;
  }

  const main = register(realpathSync(files[0].location));
  return run(files[0], main);
}
