import type { Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { download } from '../save';
import { CopyButton } from '../ui/copy-button';
import type { SentText } from '../worker/sent-text';
import { decodeDocument } from './document';
import { Editor } from './editor';
import type { HeldText } from './held-text';
import type { Language } from './highlight';
import { createEditorState } from './setup';

/** The editor's document for a text from the worker, once it is ready. */
export function useDocument(source: SentText | undefined): { doc: Text; source: SentText } | undefined {
  const [ready, setReady] = useState<{ doc: Text; source: SentText }>();
  useLayoutEffect(() => {
    const controller = new AbortController();
    if (source) decodeDocument(source.text, controller.signal).then((doc) => doc && setReady({ doc, source }));
    return () => controller.abort();
  }, [source]);
  return source && ready;
}

/** Passes over the comments and declarations with which a listing opens: to a function, or to FXC's profile line. */
export function SkipToCode({ text }: { text: HeldText }): JSX.Element {
  const skip = (): void => {
    let anchor = 0;
    for (const line of text.state.doc.iterLines()) {
      if (/^(define |\s*[a-z]s_\d_\w)/.test(line)) break;
      anchor += line.length + 1;
    }
    if (anchor > text.state.doc.length) anchor = 0;
    text.view?.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'start' }) });
    text.view?.focus();
  };
  return (
    <button type="button" onClick={skip}>
      Skip to the code
    </button>
  );
}

interface Props {
  source: SentText | undefined;
  language: Language;
  label: string;
  /** The name under which it can be saved. */
  file?: string;
  hasSearch?: boolean;
  wraps?: boolean;
  children?: ComponentChildren;
}

/** Text to read, search, copy and save. */
export function Code({ source, language, label, file, hasSearch, wraps, children }: Props): JSX.Element {
  const ready = useDocument(source);
  const text = useMemo(() => ready && { state: createEditorState(ready.doc, { label, language, wraps }) }, [ready]);
  return (
    <Editor text={text} hasSearch={hasSearch}>
      {children}
      {text && language === 'listing' && <SkipToCode text={text} />}
      <CopyButton subject={source} read={() => new TextDecoder().decode(source?.text)} />
      {file && (
        <button type="button" onClick={() => source && download(file, source.saved ?? source.text)}>
          Save
        </button>
      )}
    </Editor>
  );
}
