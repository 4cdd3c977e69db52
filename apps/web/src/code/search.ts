import { type Extension, StateEffect, StateField, type Text } from '@codemirror/state';
import { yieldToBrowser } from './document';
import { markVisible } from './highlight';

const chunkLength = 2 ** 20;

/** The search ends after this many. */
export const maxMatches = 100_000;

/** What is searched for, and where the current match starts. */
interface Search {
  query: string;
  at?: number;
}

export const setSearch = StateEffect.define<Search>();

const search = StateField.define<Search>({
  create: () => ({ query: '' }),
  update: (value, { effects }) => effects.find((effect) => effect.is(setSearch))?.value ?? value,
});

/** Where the text matches in any letter case, from `from` on and starting before `to`. */
function* matchesIn(doc: Text, query: string, from: number, to: number): Generator<number> {
  if (query === '') return;
  const pattern = new RegExp(query.replace(/\W/g, '\\$&'), 'gi');
  for (const { index } of doc.sliceString(from, to + query.length - 1).matchAll(pattern)) yield from + index;
}

export const searchMarks: Extension = [
  search,
  markVisible(({ state }, from, to, mark) => {
    const { query, at } = state.field(search);
    for (const start of matchesIn(state.doc, query, from, to)) {
      mark(start, start + query.length, start === at ? 'match current' : 'match');
    }
  }),
];

/** Searches a little at a time. It gives up when the signal aborts. */
export async function findMatches(doc: Text, query: string, signal: AbortSignal): Promise<number[] | undefined> {
  const found: number[] = [];
  for (let from = 0; from < doc.length && query !== ''; from += chunkLength) {
    if (from > 0) await yieldToBrowser();
    if (signal.aborted) return undefined;
    for (const start of matchesIn(doc, query, from, from + chunkLength)) {
      if (found.push(start) === maxMatches) return found;
    }
  }
  return found;
}
