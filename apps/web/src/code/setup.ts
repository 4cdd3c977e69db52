import { history, historyKeymap, insertNewlineKeepIndent, selectAll } from '@codemirror/commands';
import { EditorState, type Text } from '@codemirror/state';
import { type Command, EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { highlight, type Language } from './highlight';
import { faultMarks } from './marks';
import { searchMarks } from './search';

/** The browser moves the cursor by itself, but only through the lines that are drawn. */
function jumpTo(isEnd: boolean, extendsSelection = false): Command {
  return (view) => {
    const head = isEnd ? view.state.doc.length : 0;
    const anchor = extendsSelection ? view.state.selection.main.anchor : head;
    view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
    return true;
  };
}

const keys = keymap.of([
  ...historyKeymap,
  { key: 'Enter', run: insertNewlineKeepIndent },

  { key: 'Mod-a', run: selectAll },
  { key: 'Mod-Home', mac: 'Cmd-ArrowUp', run: jumpTo(false), shift: jumpTo(false, true) },
  { key: 'Mod-End', mac: 'Cmd-ArrowDown', run: jumpTo(true), shift: jumpTo(true, true) },
]);

/**
 * Left to itself, the browser keeps the colours of text that it replaces or joins, in a style that the page's policy
 * refuses. CodeMirror's own commands for these keys would bring its whole parser along.
 */
const replacingAndJoining = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { doc, selection } = view.state;
    let { from, to, empty } = selection.main;
    if (empty && /^delete.*Backward/.test(inputType) && from === doc.lineAt(from).from) from = Math.max(from - 1, 0);
    if (empty && /^delete.*Forward/.test(inputType) && to === doc.lineAt(to).to) to = Math.min(to + 1, doc.length);
    if (from === to || !/^insertText|^delete.*ward/.test(inputType)) return false;
    const insert = data ?? '';
    const userEvent = data === null ? 'delete' : 'input.type';
    view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      userEvent,
      scrollIntoView: true,
    });
    return true;
  },
});

interface Options {
  /** Names the text for a screen reader. */
  label: string;
  style: Language | Uint8Array;
  wraps?: boolean;
  /** Makes the text editable. */
  onEdit?(state: EditorState): void;
}

export function createEditorState(doc: Text | string, { label, style, wraps, onEdit }: Options): EditorState {
  const editing = EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit?.(state));
  return EditorState.create({
    doc,
    extensions: [
      onEdit ? [history(), faultMarks, replacingAndJoining, editing] : EditorState.readOnly.of(true),
      style === 'diff' ? [] : lineNumbers(),
      highlightSpecialChars(),
      keys,
      highlight(style),
      searchMarks,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      wraps ? EditorView.lineWrapping : [],
    ],
  });
}
