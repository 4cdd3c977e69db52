import { EditorView } from '@codemirror/view';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { findMatches, maxMatches, setSearch } from './search';

/** Finds text in an editor. Enter goes to the next match, Shift+Enter to the one before, and Escape to the text. */
export function SearchBox({ view }: { view: EditorView }): JSX.Element {
  const [query, setQuery] = useState('');
  const [{ matches, index }, setFound] = useState({ matches: [] as number[], index: 0 });

  const show = (found: number[], wanted: number): void => {
    const at = found.at(wanted % found.length);
    setFound({ matches: found, index: (wanted + found.length) % found.length });
    view.dispatch({ effects: setSearch.of({ query, at }) });
    if (at === undefined) return;
    const selection = { anchor: at, head: at + query.length };
    view.dispatch({ selection, effects: EditorView.scrollIntoView(at, { y: 'center' }) });
  };

  // The text may have been edited since the last search, so each step searches again.
  const find = async (direction: number, signal = new AbortController().signal): Promise<void> => {
    const { doc, selection } = view.state;
    const found = await findMatches(doc, query, signal);
    if (found === undefined || doc !== view.state.doc) return;
    const next = found.findIndex((at) => at >= selection.main.from + Math.max(direction, 0));
    show(found, Math.max(next, 0) + Math.min(direction, 0));
  };

  useLayoutEffect(() => {
    const controller = new AbortController();
    find(0, controller.signal);
    return () => controller.abort();
  }, [query]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') find(event.shiftKey ? -1 : 1);
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    view.focus();
  };

  const total = `${matches.length}${matches.length === maxMatches ? '+' : ''}`;
  return (
    <>
      <output class="muted">{query && (matches.length > 0 ? `${index + 1} of ${total}` : 'No match')}</output>
      <input
        data-find
        aria-label="Find in the text"
        placeholder="Find  /"
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
    </>
  );
}
