import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { java } from '@codemirror/lang-java';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import {
  Compartment,
  EditorState,
  StateEffect,
  StateField,
  type Extension,
} from '@codemirror/state';
import { Decoration, EditorView, keymap, placeholder, type DecorationSet } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { range } from 'd3-array';
import type { Kind } from '../../grading/submissions/languages.ts';
import type { Highlight } from '../highlight.ts';
import { createGutter, listBreakpoints, setBreakpoints } from './editor-breakpoints.ts';

const LANGUAGES: Record<Kind, () => Extension> = {
  python: () => [python(), indentUnit.of('    ')],
  javascript: () => javascript(),
  typescript: () => javascript({ typescript: true }),
  c: () => cpp(),
  cpp: () => cpp(),
  java: () => java(),
  output: () => [],
};

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--keyword)' },
  { tag: [tags.number, tags.string, tags.bool, tags.null], color: 'var(--literal)' },
  { tag: tags.comment, color: 'var(--muted)' },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: '700' },
]);

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--code)' },
  '&.cm-focused': { outline: '2px solid var(--placed)', outlineOffset: '-2px' },
  '.cm-scroller': { fontFamily: 'var(--mono)', fontVariantLigatures: 'none', lineHeight: '1.5' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { border: '0', background: 'var(--panel)', color: 'var(--muted)' },
  '.cm-placeholder': { color: 'var(--muted)' },
  '[aria-current]': {
    background: 'color-mix(in srgb, var(--highlight) 11%, transparent)',
    boxShadow: 'inset 3px 0 var(--highlight)',
  },
});

const setHighlight = StateEffect.define<DecorationSet>();

/** An edit clears the highlight, since its lines may be gone. */
const highlightedLines = StateField.define({
  create: () => Decoration.none,
  update: (highlight, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setHighlight))?.value ??
    (docChanged ? Decoration.none : highlight),
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorEvents {
  /** `isNew` is true if the edit replaced the whole text. */
  onedit(text: string, isNew: boolean): void;
  onrun(): void;
  /** It is called with all the lines that have a breakpoint, whenever those change. */
  onbreakpoints(lines: number[]): void;
}

/** CodeMirror, set up for a program or an output. */
export class Editor {
  private readonly view: EditorView;
  private readonly language = new Compartment();
  /**
   * A copy of the document's text, because CodeMirror is slow to turn a large document into a
   * string.
   */
  private text = '';
  private kind: Kind | undefined;
  private readonly newState: (text: string) => EditorState;

  constructor(parent: HTMLElement, { onedit, onrun, onbreakpoints }: EditorEvents) {
    const run = () => (onrun(), true);
    const extensions = [
      createGutter(),
      history(),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(colours),
      theme,
      placeholder('Paste your program, or what it printed'),
      keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({
        'aria-label': 'Program or output',
        'aria-description':
          'Tab indents. To leave, press Escape and then Tab. F9 sets a breakpoint.',
        tabindex: '0',
      }),
      // A file that is dropped is opened, and not put in at the pointer.
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      EditorView.updateListener.of(({ state, startState, changes }) => {
        let isNew = true;
        changes.iterGaps(() => (isNew = false));
        if (!changes.empty) onedit((this.text = state.doc.toString()), isNew);
        const lines = isNew && !changes.empty ? [] : listBreakpoints(state);
        if (`${lines}` !== `${listBreakpoints(startState)}`) onbreakpoints(lines);
      }),
      this.language.of([]),
      highlightedLines,
    ];
    this.newState = (doc) => EditorState.create({ doc, extensions });
    this.view = new EditorView({ parent, state: this.newState('') });
  }

  /**
   * A different text starts a new undo history, so that Undo cannot carry one draft into another.
   */
  show(text: string, kind: Kind): void {
    const { view } = this;
    if (text !== this.text) {
      view.setState(this.newState((this.text = text)));
      view.scrollDOM.scrollTop = 0;
      this.kind = undefined;
    }
    if (kind !== this.kind)
      view.dispatch({
        effects: this.language.reconfigure([
          LANGUAGES[kind](),
          kind === 'output' ? [] : EditorView.lineWrapping,
        ]),
      });
    this.kind = kind;
  }

  highlight(highlight: Highlight | undefined): void {
    const { view } = this;
    const { doc } = view.state;
    const [first, last] = highlight?.lines ?? [1, 0];
    const starts = range(first, Math.min(last, doc.lines) + 1).map((line) => doc.line(line).from);
    const attributes = {
      'aria-current': 'step',
      style: `--highlight: var(--${highlight?.stepKind})`,
    };
    const marks = Decoration.set(starts.map((at) => Decoration.line({ attributes }).range(at)));
    view.dispatch({ effects: setHighlight.of(marks) });
    if (!starts.length) return;
    // CodeMirror's own `scrollIntoView` would scroll the page as well.
    const { scrollDOM: box } = view;
    const [top, bottom] = [
      view.lineBlockAt(starts[0]).top,
      view.lineBlockAt(starts.at(-1)!).bottom,
    ];
    if (top < box.scrollTop || bottom + 8 > box.scrollTop + box.clientHeight)
      box.scrollTop = (top + bottom - box.clientHeight) / 2;
  }

  showBreakpoints(lines: number[]): void {
    if (`${lines}` !== `${listBreakpoints(this.view.state)}`)
      this.view.dispatch({ effects: setBreakpoints.of(lines) });
  }

  selectLine(line: number): void {
    const { from, to } = this.view.state.doc.line(Math.min(line, this.view.state.doc.lines));
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }
}
