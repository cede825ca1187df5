import type {
  Call,
  LoopIteration,
  PredicateResult,
  ProgramEvent,
  Return,
} from './program-events.ts';

/**
 * A node of the program's search: a call of the recursive function, or the turns of a loop during
 * which one queen stays on the board.
 */
export interface SearchNode {
  /** Undefined for a root that is not a call. */
  start: Call | LoopIteration | undefined;
  /** Undefined if the record ends first. */
  end: Return | LoopIteration | undefined;
  depth: number;
  /**
   * The child visits and the yes-or-no answers of other functions, in the order in which they
   * happened.
   */
  parts: (SearchNode | PredicateResult)[];
}

/** One guess at where a program keeps its queens. */
export interface Hypothesis {
  root: SearchNode;
  /** The variable that the column is read from. */
  source: string;
  /** The column of each visit except the root, in order, numbered as in the program. */
  columns: Map<SearchNode, number>;
  /** The row of each visit. Undefined if the depth is the row. */
  rows?: Map<SearchNode, number>;
}

export const isSearchNode = (part: SearchNode | ProgramEvent): part is SearchNode =>
  'parts' in part;

export const listChildren = ({ parts }: SearchNode): SearchNode[] => parts.filter(isSearchNode);

/** Lists the descendants of a visit, in the order in which they begin. */
export function listDescendants(node: SearchNode, found: SearchNode[] = []): SearchNode[] {
  for (const child of listChildren(node)) {
    found.push(child);
    listDescendants(child, found);
  }
  return found;
}
