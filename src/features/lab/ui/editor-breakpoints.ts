import {
  RangeSet,
  StateEffect,
  StateField,
  type EditorState,
  type Extension,
} from '@codemirror/state';
import { EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from '@codemirror/view';
import { locateLine, splitFiles, type SourceFile } from '../../grading/submissions/bundle.ts';
import { MAX_PROGRAM_BYTES } from '../../grading/limits.ts';

const marker = new (class extends GutterMarker {
  override elementClass = 'breakpoint';
})();

export const setBreakpoints = StateEffect.define<number[]>();

/** Each breakpoint is kept as a place in the text, so that it moves with its line during an edit. */
const breakpoints = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(markers, { changes, effects, newDoc, docChanged }) {
    const moved = docChanged
      ? listStarts(markers).map((start) => newDoc.lineAt(changes.mapPos(start, 1)).number)
      : undefined;
    const lines = effects.find((effect) => effect.is(setBreakpoints))?.value ?? moved;
    if (!lines) return markers;
    const existing = [...new Set<number>(lines)].filter((line) => line <= newDoc.lines);
    return RangeSet.of(
      existing.map((line) => marker.range(newDoc.line(line).from)),
      true,
    );
  },
  provide: (field) => gutterLineClass.from(field),
});

function listStarts(markers: RangeSet<GutterMarker>): number[] {
  const starts = [];
  for (const cursor = markers.iter(); cursor.value; cursor.next()) starts.push(cursor.from);
  return starts;
}

export const listBreakpoints = (state: EditorState): number[] =>
  listStarts(state.field(breakpoints)).map((start) => state.doc.lineAt(start).number);

function toggleBreakpoint(view: EditorView, position: number): boolean {
  const { number } = view.state.doc.lineAt(position);
  const lines = listBreakpoints(view.state);
  view.dispatch({
    effects: setBreakpoints.of(
      lines.includes(number) ? lines.filter((line) => line !== number) : [...lines, number],
    ),
  });
  return true;
}

/** A longer text is an output, which is one file. */
const findFiles = ({ doc }: EditorState) =>
  splitFiles(doc.length > MAX_PROGRAM_BYTES ? '' : doc.toString());

const files = StateField.define<SourceFile[]>({
  create: findFiles,
  update: (known, { docChanged, state }) => (docChanged ? findFiles(state) : known),
});

/** Returns the line numbers, which start again in each file. A click on one, or F9, sets a breakpoint. */
export const createGutter = (): Extension => [
  breakpoints,
  files,
  lineNumbers({
    formatNumber: (line, state) => String(locateLine(state.field(files), line).line),
    domEventHandlers: { mousedown: (view, { from }) => toggleBreakpoint(view, from) },
  }),
  keymap.of([{ key: 'F9', run: (view) => toggleBreakpoint(view, view.state.selection.main.head) }]),
  EditorView.theme({
    '.cm-lineNumbers .cm-gutterElement': {
      position: 'relative',
      paddingLeft: '1.2em',
      cursor: 'pointer',
    },
    '.cm-lineNumbers .cm-gutterElement:is(:hover, .breakpoint)::before': {
      content: '""',
      position: 'absolute',
      top: '0.4em',
      left: '0.3em',
      width: '0.7em',
      height: '0.7em',
      borderRadius: '50%',
      background: 'var(--rejected)',
    },
    '.cm-lineNumbers .cm-gutterElement:not(.breakpoint)::before': { opacity: '0.35' },
  }),
];
