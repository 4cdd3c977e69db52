import {
  cursorDocEnd,
  cursorDocStart,
  historyKeymap,
  insertNewlineKeepIndent,
  selectAll,
  selectDocEnd,
  selectDocStart,
} from '@codemirror/commands';
import type { ChangeSpec, Extension } from '@codemirror/state';
import { type Command, EditorView, keymap } from '@codemirror/view';

// CodeMirror's full set of keys would bring its whole parser along. The browser does most of that work by itself.

/** The browser moves the cursor only through the lines that are drawn. */
export const movingKeys: Extension = keymap.of([
  { key: 'Mod-a', run: selectAll },
  { key: 'Mod-Home', mac: 'Cmd-ArrowUp', run: cursorDocStart, shift: selectDocStart },
  { key: 'Mod-End', mac: 'Cmd-ArrowDown', run: cursorDocEnd, shift: selectDocEnd },
]);

const indentation = '  ';

/** Changes the start of each selected line. */
function reindent(change: (spaces: string) => string): Command {
  return (view) => {
    const { doc, selection } = view.state;
    const changes: ChangeSpec[] = [];
    for (
      let number = doc.lineAt(selection.main.from).number;
      number <= doc.lineAt(selection.main.to).number;
      number++
    ) {
      const { from, text } = doc.line(number);
      const spaces = text.slice(0, text.length - text.trimStart().length);
      changes.push({ from, to: from + spaces.length, insert: change(spaces) });
    }
    const made = view.state.changes(changes);
    view.dispatch({ changes: made, selection: selection.map(made, 1), userEvent: 'input.indent' });
    return true;
  };
}

/**
 * Left to itself, the browser keeps the colours of text that it replaces or joins, in a style that the page's policy
 * refuses.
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

export const editingKeys: Extension = [
  replacingAndJoining,
  keymap.of([
    ...historyKeymap,
    { key: 'Enter', run: insertNewlineKeepIndent },
    {
      key: 'Tab',
      run: reindent((spaces) => spaces + indentation),
      shift: reindent((spaces) => spaces.slice(indentation.length)),
    },
  ]),
];
