import type { TraceEvent } from '../../core/events.ts';
import { Problem } from '../../core/problem.ts';
import type { Search } from '../../core/search.ts';
import { LETTERS, readItems, writeItems } from './read-items.ts';

/** Returns the user's own items, or else the first n letters. */
export const itemsOf = ({ n, input }: Search): string[] =>
  input === undefined ? LETTERS.slice(0, n) : readItems(input);

/** Joins items for a node of the tree. Items of one character need nothing between them. */
export const joinTightly = (chosen: readonly string[], all: readonly string[]): string =>
  chosen.join(all.every((item) => [...item].length === 1) ? '' : ',');

/** A problem whose instance is a list of different items. */
export abstract class ItemsProblem<State, Event extends TraceEvent> extends Problem<State, Event> {
  override readonly inputName = 'Items';

  override readInput(text: string): { n: number; input: string } {
    const items = readItems(text);
    return { n: items.length, input: writeItems(items) };
  }

  override writeInput(search: Search): string {
    return writeItems(itemsOf(search), ', ');
  }

  /** The names of the items do not change the shape of the tree. */
  override isCustom(): boolean {
    return false;
  }
}
