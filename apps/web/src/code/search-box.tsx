import { EditorSelection, type Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dispatchTo, type HeldText } from './held-text';
import { findMatches, maxMatches, setSearch } from './search';

/** The matches of one query in one text. They say nothing of any other. */
interface Found {
  doc: Text;
  query: string;
  matches: number[];
  /** That of the match which was shown, if any was. */
  index?: number;
}

function printFound({ matches: { length }, index }: Found): string {
  const total = `${length}${length === maxMatches ? '+' : ''}`;
  return length === 0 ? 'No match' : index === undefined ? `${total} found` : `${index + 1} of ${total}`;
}

/** Finds text in an editor. Enter goes to the next match, Shift+Enter to the one before, and Escape to the text. */
export function SearchBox({ text }: { text: HeldText }): JSX.Element {
  const [query, setQuery] = useState('');
  const [found, setFound] = useState<Found>();
  const searching = useRef<AbortController>(undefined);
  const { doc } = text.state;

  /** Goes to the match at the cursor, or one further in a direction. Without a direction it only counts. */
  const find = async (direction?: number): Promise<void> => {
    searching.current?.abort();
    searching.current = new AbortController();
    const matches = await findMatches(doc, query, searching.current.signal);
    if (matches === undefined || doc !== text.state.doc) return;
    if (direction === undefined || matches.length === 0) {
      dispatchTo(text, { effects: setSearch.of({ query }) });
      return setFound({ doc, query, matches });
    }
    const next = matches.findIndex((at) => at >= text.state.selection.main.from + Math.max(direction, 0));
    const index = (Math.max(next, 0) + Math.min(direction, 0) + matches.length) % matches.length;
    const selection = EditorSelection.range(matches[index], matches[index] + query.length);
    const scroll = EditorView.scrollIntoView(selection, { y: 'center', xMargin: 80 });
    dispatchTo(text, { selection, effects: [setSearch.of({ query, at: selection.from }), scroll] });
    setFound({ doc, query, matches, index });
  };

  // A new query goes to its first match. An edit or another text must not move the cursor.
  const lastQuery = useRef(query);
  useLayoutEffect(() => {
    find(lastQuery.current === query ? undefined : 0);
    lastQuery.current = query;
    return () => searching.current?.abort();
  }, [query, doc]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') find(event.shiftKey ? -1 : 1);
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    text.view?.focus();
  };

  return (
    <>
      <output class="muted">{query && found?.query === query && found.doc === doc && printFound(found)}</output>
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
