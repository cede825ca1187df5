// What a running program tells of itself, in any language. `python/tracer.py` writes the same.

/** Each value as its language prints it. A field of an object is named like `self.board`. */
export type Variables = Record<string, string>;

interface Snapshot {
  line: number;
  /** How many characters had been printed. */
  printed: number;
}

/** A function is called that is recursive, or has yet to return for the first time. */
export interface Call extends Snapshot {
  type: 'call';
  name: string;
  args: Variables;
  /** Those of the caller, whose line this is, and those that it sees around it. */
  locals: Variables;
  outer: Variables;
}

/** Ends the latest `Call` that is open. */
export interface Return extends Snapshot {
  type: 'return';
}

/** A function that is not recursive answers yes or no, as a test for attacks does. */
export interface Answer extends Snapshot {
  type: 'answer';
  name: string;
  /** The arguments, with null for any that is not a whole number. */
  numbers: (number | null)[];
  yes: boolean;
}

/** An outermost `while` loop comes round, in a function that has yet to return for the first time. */
export interface Turn extends Snapshot {
  type: 'turn';
  locals: Variables;
  outer: Variables;
}

export type Entry = Call | Return | Answer | Turn;

export interface Ending {
  /**
   * `time`, `output` and `memory` are limits, and `stopped` is by the user. An `exception` is also
   * an exit code other than 0. `unsupported` means that the Lab lacks something that the program
   * would have at a terminal or in a page, so the program is not to blame.
   */
  cause:
    'finished' | 'syntax' | 'exception' | 'unsupported' | 'time' | 'output' | 'memory' | 'stopped';
  line?: number;
  /** The language's own words for an error, or a clause that gives the exit code or what the Lab lacks. */
  error?: string;
  /** True if the program read the size, from standard input, a prompt or its arguments. */
  asked?: true;
  /** The call that was made for a program that makes none itself. */
  called?: string;
  /** The last list that an outermost call returned. */
  returned?: string;
}

/** A program sends these as it goes, so that what came before a forced stop is not lost. */
export interface Batch {
  output: string;
  /** Entries as JSON, a line each. */
  record: string;
  line: number;
  /** Whether the record has met its limit, and stops short of the program's end. */
  isFull: boolean;
  /** True once the program has read the size. */
  asked: boolean;
  ending?: Ending;
}

export interface Task {
  source: string;
  /** What the program is given if it asks for the board's size. */
  n: number;
  seconds: number;
  /** In characters. */
  maxOutput: number;
  maxRecord: number;
  /** In bytes. */
  maxMemory: number;
}

/** A program's batches, joined. */
export type Outcome = Omit<Batch, 'line' | 'asked' | 'ending'> &
  Pick<Task, 'n' | 'seconds'> & { ending: Ending };
