import type { EditorState, StateEffect, Transaction, TransactionSpec } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';

/** An editor's text, history and place. They outlive the view, which is there only while the text is on screen. */
export interface HeldText {
  state: EditorState;
  view?: EditorView;
  scroll?: StateEffect<unknown>;
  /** Whether the user was working in the text, and did not leave it with Escape. */
  isEntered?: boolean;
  onEdit?(): void;
}

export function applyTo(text: HeldText, transactions: readonly Transaction[]): void {
  text.state = transactions.at(-1)?.state ?? text.state;
  text.view?.update(transactions);
  if (!transactions.some(({ docChanged }) => docChanged)) return;
  text.scroll = undefined;
  text.onEdit?.();
}

/** Changes a text, whether it is on screen or not. */
export const dispatchTo = (text: HeldText, change: TransactionSpec): void => applyTo(text, [text.state.update(change)]);
