// These tables describe a program that `instrument` has rewritten. The added code refers to their
// rows by number, which keeps it short and quick.
import type { Task } from '../task.ts';

export interface FunctionRow {
  name: string;
  parameters: string[];
  firstLine: number;
  lastLine: number;
  /** True if an inner function can assign to its variables. */
  hasNonlocals: boolean;
}

/** A place in the program at which it reports to the tracer, such as the start of a statement. */
export interface Site {
  line: number;
  /** The named function that it is in, or -1 for the top level. */
  owner: number;
  /** The variables that can be read there. The function's own come first, and then outer ones that it uses. */
  names: string[];
  ownCount: number;
  /** True for the head of a `while` loop that is inside no other in its function. */
  isLoop: boolean;
}

/** Returns the current value of the variable with this index in a site's `names`. */
export type Reader = (index: number) => unknown;

export interface InstrumentedProgram {
  /** The rewritten code of each script, by its path. That of the main file is ''. */
  scripts: Record<string, string>;
  functions: FunctionRow[];
  sites: Site[];
}

export type JavaScriptTask = Task & { program: InstrumentedProgram };

export function readSafely(read: Reader, index: number): unknown {
  try {
    return read(index);
  } catch {
    // The variable has not been initialised yet.
    return undefined;
  }
}
