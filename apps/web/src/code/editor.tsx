import { EditorView } from '@codemirror/view';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import editorStyles from '../styles/editor.css?inline';
import { applyTo, type HeldText } from './held-text';
import { SearchBox } from './search-box';

const sheet = new CSSStyleSheet();
sheet.replaceSync(editorStyles);

/** Shows a text where it was left, and returns what takes it off the screen again. */
function mount(text: HeldText, root: ShadowRoot): () => void {
  const view = new EditorView({
    state: text.state,
    parent: root,
    root,
    scrollTo: text.scroll,
    dispatchTransactions: (transactions) => applyTo(text, transactions),
  });
  text.view = view;
  view.contentDOM.addEventListener('focus', () => Object.assign(text, { isEntered: true }));
  view.contentDOM.addEventListener('keydown', ({ key }) => Object.assign(text, { isEntered: key !== 'Escape' }));
  // Someone who is walking through tabs or shaders by keyboard keeps the focus there.
  if (text.isEntered && !document.activeElement?.matches(':focus-visible')) view.focus();
  return () => {
    Object.assign(text, { view: undefined, scroll: view.scrollSnapshot() });
    view.destroy();
  };
}

interface Props {
  text: HeldText | undefined;
  hasSearch?: boolean;
  /** The toolbar. */
  children?: ComponentChildren;
}

/** CodeMirror under a toolbar. In a shadow root it adds no `<style>`, which the page's policy would refuse. */
export function Editor({ text, hasSearch = true, children }: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (text === undefined || host.current === null) return;
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: 'open' });
    if (root.adoptedStyleSheets.length === 0) root.adoptedStyleSheets = [sheet];
    return mount(text, root);
  }, [text]);
  return (
    <div class="column fill">
      <div class="toolbar">
        {children}
        <span class="fill" />
        {text && hasSearch && <SearchBox text={text} />}
      </div>
      <div class="editor fill" ref={host} />
    </div>
  );
}
