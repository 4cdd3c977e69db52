import type { EditorState, Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { copy, download } from '../save';
import editorStyles from '../styles/editor.css?inline';
import { decodeDocument } from './document';
import type { Language } from './highlight';
import { SearchBox } from './search-box';
import { createEditorState } from './setup';
import { type StyledText, tokenKinds } from './styled-text';

const sheet = new CSSStyleSheet();
sheet.replaceSync(editorStyles);

/** The editor's document for a text from the worker, once it is ready. */
export function useDocument(source: StyledText | undefined): { doc: Text; source: StyledText } | undefined {
  const [ready, setReady] = useState<{ doc: Text; source: StyledText }>();
  useLayoutEffect(() => {
    const controller = new AbortController();
    if (source) decodeDocument(source.text, controller.signal).then((doc) => doc && setReady({ doc, source }));
    return () => controller.abort();
  }, [source]);
  return ready;
}

interface EditorProps {
  /** The state to start from. Giving another starts again. */
  initial: EditorState | undefined;
  onView?(view: EditorView): void;
  hasSearch?: boolean;
  /** The toolbar. */
  children?: ComponentChildren;
}

/** CodeMirror under a toolbar. In a shadow root it adds no `<style>`, which the page's policy would refuse. */
export function Editor({ initial, onView, hasSearch = true, children }: EditorProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  useLayoutEffect(() => {
    if (initial === undefined || host.current === null) return;
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: 'open' });
    if (root.adoptedStyleSheets.length === 0) root.adoptedStyleSheets = [sheet];
    const created = new EditorView({ state: initial, parent: root, root });
    setView(created);
    onView?.(created);
    return () => created.destroy();
  }, [initial]);
  return (
    <div class="column fill">
      <div class="toolbar">
        {children}
        <span class="fill" />
        {view && hasSearch && <SearchBox view={view} />}
      </div>
      <div class="editor fill" ref={host} />
    </div>
  );
}

interface CodeProps {
  source: StyledText | undefined;
  language: Language;
  label: string;
  /** The name under which it can be saved. */
  file?: string;
  hasSearch?: boolean;
  wraps?: boolean;
  children?: ComponentChildren;
}

/** A listing opens with pages of comments and declarations. */
function skipToCode(view: EditorView, kinds: Uint8Array): void {
  const anchor = Math.max(kinds.indexOf(tokenKinds.indexOf('opcode') + 1), 0);
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 60 }) });
  view.focus();
}

/** Text to read, search, copy and save. */
export function Code({ source, language, label, file, hasSearch, wraps, children }: CodeProps): JSX.Element {
  const ready = useDocument(source);
  const [view, setView] = useState<EditorView>();
  const kinds = ready?.source.kinds;
  const initial = useMemo(
    () => ready && createEditorState(ready.doc, { label, style: ready.source.kinds ?? language, wraps }),
    [ready],
  );
  return (
    <Editor initial={initial} hasSearch={hasSearch} onView={setView}>
      {children}
      {kinds && view && (
        <button type="button" onClick={() => skipToCode(view, kinds)}>
          Skip to the code
        </button>
      )}
      <button type="button" onClick={() => ready && copy(ready.doc.toString())}>
        Copy
      </button>
      {file && (
        <button type="button" onClick={() => source && download(file, source.text)}>
          Save
        </button>
      )}
    </Editor>
  );
}
