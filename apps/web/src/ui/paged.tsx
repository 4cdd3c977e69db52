import type { ComponentChild, JSX } from 'preact';
import { useState } from 'preact/hooks';

const pageSize = 100;

interface Page<Item> {
  shown: Item[];
  start: number;
  /** The buttons that turn the page, when there is more than one. */
  pager: ComponentChild;
}

/** A page of a list whose items differ in height. It starts at the one that holds the item `wanted`. */
export function usePage<Item>(items: readonly Item[], wanted = 0): Page<Item> {
  const [chosen, setStart] = useState(wanted - (wanted % pageSize));
  const start = chosen < items.length ? chosen : 0;
  const shown = items.slice(start, start + pageSize);
  const end = start + shown.length;
  const pager = items.length > pageSize && (
    <p class="row">
      <button type="button" disabled={start === 0} onClick={() => setStart(start - pageSize)}>
        Previous
      </button>
      <button type="button" disabled={end === items.length} onClick={() => setStart(end)}>
        Next
      </button>
      {start + 1} to {end} of {items.length}
    </p>
  );
  return { shown, start, pager };
}

interface PagedProps<Item> {
  items: readonly Item[];
  children(item: Item, index: number): ComponentChild;
}

export function Paged<Item>({ items, children }: PagedProps<Item>): JSX.Element {
  const { shown, start, pager } = usePage(items);
  return (
    <>
      {shown.map((item, index) => children(item, start + index))}
      {pager}
    </>
  );
}
