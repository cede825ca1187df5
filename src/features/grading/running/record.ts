// The data that a run of a student's program produces, in any language. The "record" is a log of
// the program's calls, returns and loop iterations, with one JSON `Entry` per line. tracer.ts
// writes it for JavaScript, and python/tracer.py for Python.

/** Maps each variable's name to its value as text. An object's field is named like `self.board`. */
export type Variables = Record<string, string>;

interface Snapshot {
  line: number;
  /** The number of characters that the program had printed so far. */
  printed: number;
}

/**
 * A function call. Every call of a recursive function is recorded. Calls of any other function are
 * recorded only until it first returns, since it may still turn out to be recursive.
 */
export interface Call extends Snapshot {
  type: 'call';
  name: string;
  args: Variables;
  /** The caller's local variables. `line` is also in the caller. */
  locals: Variables;
  /** The variables that the caller sees from enclosing scopes. */
  outer: Variables;
}

/** The return from the latest `Call` that has not yet returned. */
export interface Return extends Snapshot {
  type: 'return';
}

/** A non-recursive function returned true or false (or 1 or 0), as a test for attacks does. */
export interface PredicateResult extends Snapshot {
  type: 'answer';
  name: string;
  /** The arguments, with null for any that is not an integer. */
  numbers: (number | null)[];
  yes: boolean;
}

/** One iteration of an outermost `while` loop, in a function that has not yet returned once. */
export interface LoopIteration extends Snapshot {
  type: 'turn';
  locals: Variables;
  outer: Variables;
}

export type Entry = Call | Return | PredicateResult | LoopIteration;

/** How and where a run ended. */
export interface Ending {
  /**
   * `time`, `output` and `memory` mean that a limit was reached, and `stopped` that the user
   * stopped the run. `exception` also covers an exit code other than 0. `unsupported` means that
   * the program needs something that a terminal or a web page has but the Lab does not, so it is
   * not the program's error.
   */
  cause:
    'finished' | 'syntax' | 'exception' | 'unsupported' | 'time' | 'output' | 'memory' | 'stopped';
  line?: number;
  /** The language's error message, or a clause that gives the exit code or the missing feature. */
  error?: string;
  /** True if the program read the size, from standard input, a prompt or its arguments. */
  hasReadInput?: true;
  /** The call that the Lab made, such as `solve(8)`, if the program never called its own solver. */
  called?: string;
  /** The last list that an outermost call returned. */
  returned?: string;
}

/** A part of a run's results. It is sent during the run, so that a forced stop loses little. */
export interface Batch {
  output: string;
  /** The new entries of the record, as one line of JSON each. */
  record: string;
  line: number;
  /** True if the record has reached its limit, and so ends before the program does. */
  isRecordFull: boolean;
  /** True once the program has read the size. */
  hasReadInput: boolean;
  ending?: Ending;
}

/** A program to run, with its input and its limits. */
export interface Task {
  source: string;
  /** The number that the program is given if it asks for the board's size. */
  n: number;
  seconds: number;
  /** This limit and `maxRecord` are in characters. */
  maxOutput: number;
  maxRecord: number;
  /** This limit is in bytes. */
  maxMemory: number;
}

/** The result of a whole run: all of its batches, joined. */
export type Outcome = Omit<Batch, 'line' | 'hasReadInput' | 'ending'> &
  Pick<Task, 'n' | 'seconds'> & { ending: Ending };
