import type { Answer, Call, Entry, Return, Turn } from '../running/record.ts';

/**
 * A node of the program's search: a call of the recursive function, or the turns of a loop during
 * which one queen stays on the board.
 */
export interface Visit {
  /** Undefined for a root that is not a call. */
  start: Call | Turn | undefined;
  /** Undefined if the record ends first. */
  end: Return | Turn | undefined;
  depth: number;
  /**
   * The child visits and the yes-or-no answers of other functions, in the order in which they
   * happened.
   */
  parts: (Visit | Answer)[];
}

/** One guess at where a program keeps its queens. */
export interface Hypothesis {
  root: Visit;
  /** The variable that the column is read from. */
  source: string;
  /** The column of each visit except the root, in order, numbered as in the program. */
  columns: Map<Visit, number>;
  /** The row of each visit. Undefined if the depth is the row. */
  rows?: Map<Visit, number>;
}

export const isVisit = (part: Visit | Entry): part is Visit => 'parts' in part;

export const listChildren = ({ parts }: Visit): Visit[] => parts.filter(isVisit);

/** Lists the descendants of a visit, in the order in which they begin. */
export function listDescendants(visit: Visit, found: Visit[] = []): Visit[] {
  for (const child of listChildren(visit)) {
    found.push(child);
    listDescendants(child, found);
  }
  return found;
}
