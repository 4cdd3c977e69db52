import { history } from '@codemirror/commands';
import { EditorState, type Text } from '@codemirror/state';
import { EditorView, highlightSpecialChars, lineNumbers } from '@codemirror/view';
import { folds } from './folds';
import { highlight, type Language } from './highlight';
import { editingKeys, movingKeys } from './keys';
import { faultMarks } from './marks';
import { searchMarks } from './search';

interface Options {
  /** Names the text for a screen reader. */
  label: string;
  language: Language;
  wraps?: boolean;
  isEditable?: boolean;
}

export function createEditorState(doc: Text | string, { label, language, wraps, isEditable }: Options): EditorState {
  return EditorState.create({
    doc,
    extensions: [
      isEditable ? [history(), editingKeys, faultMarks, folds] : EditorState.readOnly.of(true),
      language === 'diff' ? [] : lineNumbers(),
      highlightSpecialChars(),
      movingKeys,
      highlight(language),
      searchMarks,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      wraps ? EditorView.lineWrapping : [],
    ],
  });
}
