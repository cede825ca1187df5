import type { Answer, Call, Entry, Return, Turn } from '../running/record.ts';

/** A call of the recursive function, or the stretch of a loop during which one queen stands. */
export interface Visit {
  /** Undefined for a root that no call makes. */
  start: Call | Turn | undefined;
  /** Undefined if the record ends first. */
  end: Return | Turn | undefined;
  depth: number;
  /** What happens in it, in order. */
  parts: (Visit | Answer)[];
}

/** One guess at where a program keeps its queens. */
export interface Reading {
  root: Visit;
  /** The variable that the column is read from. */
  source: string;
  /** For every visit but the root, in order, the column in the program's own numbers. */
  columns: Map<Visit, number>;
  /** The same for rows, where they are not the depth. */
  rows?: Map<Visit, number>;
}

export const isVisit = (part: Visit | Entry): part is Visit => 'parts' in part;

export const childrenOf = ({ parts }: Visit): Visit[] => parts.filter(isVisit);

/** In the order in which they begin. */
export function visitsUnder(visit: Visit, found: Visit[] = []): Visit[] {
  for (const child of childrenOf(visit)) {
    found.push(child);
    visitsUnder(child, found);
  }
  return found;
}
