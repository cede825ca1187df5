// These functions lay out a program's state for the screen and for figures: a row for each call, and
// cells for each collection.
import { diffItems } from '../../grading/recording/changes.ts';
import { isReceiver } from '../../grading/recording/describe-call.ts';
import {
  isReference,
  type Language,
  type Reference,
  type Value,
} from '../../grading/recording/format.ts';
import {
  getVariable,
  type Frame,
  type HeapObject,
  type ProgramState,
} from '../../grading/recording/state.ts';
import type { Timeline } from '../../grading/recording/timeline.ts';
import {
  formatValue,
  getObject,
  isSameValue,
  listEntries,
  nameField,
  shorten,
} from '../../grading/recording/values.ts';

/** A deeper stack shows its outermost and innermost calls only. */
const [OUTER_FRAMES, INNER_FRAMES] = [3, 30];
const MAX_COLLECTIONS = 16;
const MAX_CELLS = 600;
/** An array that is hardly used still shows this many items. */
const MIN_CELLS = 4;
const MAX_TEXT_LENGTH = 40;
const MAX_CELL_LENGTH = 28;

export interface Cell {
  text: string;
  /** The index or the key. */
  label?: string;
  /** A `removed` cell has just left its collection. */
  change?: 'changed' | 'removed';
}

export interface Collection {
  name: string;
  /** A list of lists has one row for each. `sameAs` names a variable that holds the very same list. */
  rows: { cells: Cell[]; sameAs?: string }[];
  isGrid: boolean;
  /** It stands in place of the cells, or after them. */
  note?: string;
}

export interface StackRow {
  /** Undefined for the row that stands for the calls that are left out. */
  callId: number | undefined;
  title: string;
  status: 'waiting' | 'running' | 'paused' | 'ended';
  variables: { name: string; text: string; isChanged: boolean }[];
}

export interface StateLayout {
  stack: StackRow[];
  collections: Collection[];
}

/** The state now, and one step before. */
interface Transition {
  before: ProgramState;
  state: ProgramState;
  language: Language;
  usedLengths: Timeline['usedLengths'];
}

function formatCell(value: Value, { heap }: ProgramState, language: Language): string {
  const isBare = typeof value === 'string' && /^\S(.*\S)?$/.test(value);
  return shorten(isBare ? value : formatValue(value, heap, language), MAX_CELL_LENGTH);
}

/** Returns the cells of one object, with those that it has just lost at the end. */
function listCells(id: number, { before, state, language }: Transition, isNew = false): Cell[] {
  const object = state.heap.get(id)!;
  const old = before.heap.get(id);
  const changes = old ? diffItems(old, object) : [];
  const isSet = object.kind === 'set';
  const createCell = (key: Value, value: Value, at: ProgramState): Cell => ({
    text: formatCell(value, at, language),
    label: isSet ? undefined : formatCell(key, at, language),
  });
  function hasChangedInside(value: Value): boolean {
    const [earlier, now] = [getObject(value, before.heap), getObject(value, state.heap)];
    return (
      !!earlier && !!now && (earlier.length !== now.length || diffItems(earlier, now).length > 0)
    );
  }
  const cells = listEntries(object).map(([key, value]): Cell => {
    const isChanged =
      isNew ||
      changes.some((change) => isSameValue(change.key, isSet ? value : key)) ||
      hasChangedInside(value);
    return { ...createCell(key, value, state), change: isChanged ? 'changed' : undefined };
  });
  for (const { key, from, to } of changes)
    if (to === undefined)
      cells.push({ ...createCell(key, isSet ? key : from!, before), change: 'removed' });
  return cells;
}

/** Returns how many items of an array to draw. Those after it are 0 for the whole run, or are not recorded. */
const countShown = (id: number, { state, usedLengths }: Transition): number =>
  usedLengths.get(id) ?? state.heap.get(id)!.items!.length;

const describeRest = (count: number, noun: string) =>
  count > 0 ? `and ${count} more${noun}` : undefined;

function layOutCollection(
  name: string,
  id: number,
  names: Map<number, string>,
  transition: Transition,
): Collection {
  const { before, state, language } = transition;
  const { kind, items, length } = state.heap.get(id)!;
  if (!items)
    return { name, rows: [], isGrid: false, note: formatValue([id], state.heap, language) };
  const isFlatList = (object: HeapObject | undefined) =>
    object?.kind === 'list' && object.items?.every((item) => !isReference(item));
  if (
    kind !== 'list' ||
    !length ||
    !items.every((item) => isFlatList(getObject(item, state.heap)))
  ) {
    const shown = kind === 'list' ? Math.max(countShown(id, transition), MIN_CELLS) : length;
    const cells = listCells(id, transition).slice(0, shown < length ? shown : undefined);
    return {
      name,
      rows: [{ cells }],
      isGrid: false,
      note: length ? describeRest(length - shown, '') : 'empty',
    };
  }

  const rows: Collection['rows'] = [];
  const oldItems = before.heap.get(id)?.items;
  const widths = items.map((row) => countShown((row as Reference)[0], transition));
  const height = Math.min(items.length, Math.max(widths.findLastIndex(Boolean) + 1, MIN_CELLS));
  const width = Math.max(...widths, MIN_CELLS);
  const isSparse = items.every((row) => transition.usedLengths.has((row as Reference)[0]));
  for (
    let cellCount = 0;
    rows.length < (isSparse ? height : items.length) && cellCount < MAX_CELLS;
  ) {
    const row = items[rows.length] as [number];
    const cells = listCells(
      row[0],
      transition,
      !!oldItems && !isSameValue(oldItems[rows.length], row),
    ).slice(0, isSparse ? width : undefined);
    rows.push({ cells, sameAs: names.get(row[0]) });
    cellCount += cells.length;
  }
  return {
    name,
    rows,
    isGrid: true,
    note: isSparse
      ? `the corner that is used, of ${length} × ${getObject(items[0], state.heap)!.length}`
      : describeRest(length - rows.length, ' rows'),
  };
}

/** Names the collections to draw: those of the running call, and of the calls around the recursion. */
function nameCollections(
  frames: Frame[],
  { heap }: ProgramState,
  language: Language,
): Map<number, string> {
  const names = new Map<number, string>();
  function add(name: string, value: Value, isField = false): void {
    const object = getObject(value, heap);
    if (
      !isReference(value) ||
      !object ||
      names.has(value[0]) ||
      (isField && object.kind === 'object')
    )
      return;
    const fields = object.kind === 'object' ? listEntries(object) : [];
    const isCollection = (field: Value) => (getObject(field, heap)?.kind ?? 'object') !== 'object';
    // An object that holds collections is opened up, and its other fields stay together.
    if (!fields.length || !fields.every(([, field]) => isCollection(field)))
      names.set(value[0], name);
    for (const [key, field] of fields) add(nameField(name, key, language), field, true);
  }
  for (const frame of frames) frame.values.forEach((value, at) => add(frame.names[at], value));
  return new Map([...names].sort(([a], [b]) => a - b).slice(-MAX_COLLECTIONS));
}

/**
 * `frames` are the calls to show, from the top level down. The last is the one that is running, or
 * that has just ended.
 */
export function layOutState(frames: Frame[], transition: Transition): StateLayout {
  const { before, state, language } = transition;
  const running = frames.at(-1)!;
  const countOf = (frame: Frame) =>
    frames.filter((other) => other.function === frame.function).length;
  const enclosing = frames.slice(0, OUTER_FRAMES + 2).filter((frame) => countOf(frame) === 1);
  // A helper works on what its caller has, so the caller's collections stay in view.
  const caller = frames.findLast(
    (frame) => frame.function !== running.function && countOf(running) === 1,
  );
  const names = nameCollections(
    [running, ...(caller ? [caller] : []), ...enclosing.reverse()],
    state,
    language,
  );

  const isDrawn = (value: Value) => isReference(value) && names.has(value[0]);

  function layOutFrame(frame: Frame): StackRow {
    const { callId, values } = frame;
    const old = before.stack.find((other) => other.callId === callId);
    const isOpen = state.stack.includes(frame);
    const variables = frame.names.flatMap((name, at) => {
      const value = values[at];
      if (isReceiver(name) || isDrawn(value)) return [];
      const text = shorten(formatValue(value, state.heap, language), MAX_TEXT_LENGTH);
      const isChanged = !!old && isOpen && !isSameValue(getVariable(old, name), value);
      return { name, text, isChanged };
    });
    const parameters = frame.function?.parameters.filter((name) => !isReceiver(name)) ?? [];
    const args = parameters.map((name) => {
      const text = variables.find((variable) => variable.name === name)?.text;
      return text === undefined ? name : `${name}=${text}`;
    });
    let status: StackRow['status'] = frame === running ? 'running' : 'waiting';
    if (!isOpen) status = state.paused.has(callId) ? 'paused' : 'ended';
    return {
      callId,
      title: frame.function ? `${frame.function.name}(${args.join(', ')})` : 'top level',
      status,
      variables: variables.filter(({ name, isChanged }) => isChanged || !parameters.includes(name)),
    };
  }

  const hidden = frames.length - OUTER_FRAMES - INNER_FRAMES;
  const gap: StackRow = {
    callId: undefined,
    title: `${hidden} more calls`,
    status: 'waiting',
    variables: [],
  };
  const stack =
    hidden > 1
      ? [
          ...frames.slice(0, OUTER_FRAMES).map(layOutFrame),
          gap,
          ...frames.slice(-INNER_FRAMES).map(layOutFrame),
        ]
      : frames.map(layOutFrame);
  const collections = [...names].map(([id, name]) => {
    const collection = layOutCollection(name, id, names, transition);
    if (state.heap.get(id)!.kind !== 'object') return collection;
    const isDrawnApart = ({ label }: Cell) =>
      [...names.values()].includes(nameField(name, label!, language));
    return {
      ...collection,
      rows: collection.rows.map(({ cells }) => ({
        cells: cells.filter((cell) => !isDrawnApart(cell)),
      })),
    };
  });
  return { stack, collections };
}
