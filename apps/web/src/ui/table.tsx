import type { ComponentChild, JSX } from 'preact';
import { usePage } from './paged';

interface Props<Item> {
  title: string;
  items: readonly Item[] | undefined;
  /** Each heading with its cell. A column whose cells are all empty is left out. */
  columns: Record<string, (item: Item) => ComponentChild>;
  /** The index of the item that a link pointed at. */
  marked?: number;
}

const reveal = (row: Element | null): void => row?.scrollIntoView({ block: 'nearest' });

/** A titled table, or nothing when it has no items. */
export function Table<Item>({ title, items = [], columns, marked = -1 }: Props<Item>): JSX.Element | null {
  const { shown, start, pager } = usePage(items, Math.max(marked, 0));
  const used = Object.entries(columns).filter(([, cell]) => shown.some((item) => cell(item) || cell(item) === 0));
  if (items.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <table>
        <thead>
          <tr>
            {used.map(([heading]) => (
              <th>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((item, index) => (
            <tr class={start + index === marked ? 'selected' : ''} ref={start + index === marked ? reveal : null}>
              {used.map(([, cell]) => (
                <td>{cell(item)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {pager}
    </section>
  );
}
