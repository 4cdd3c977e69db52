import { printPlace } from '@dxcontainer/format';
import type { ComponentChild, JSX } from 'preact';
import type { HeldText } from '../code/held-text';
import { rangeOfFault } from '../code/marks';
import { showByte, update } from '../store';
import type { Fault } from '../worker/faults';
import { Paged } from './paged';

interface Props<Item> {
  /** One that states no severity is an error. */
  items: readonly Item[] | undefined;
  /** What to say when there are none. */
  fine?: string;
  /** Whether offsets lie in the current shader, so that they can lead to its bytes. */
  linksBytes?: boolean;
  /** The editor that lines lie in. */
  text?: HeldText;
  /** The control that mends an item, if one does. */
  offer?(item: Item): ComponentChild;
}

function reveal({ view }: HeldText, fault: Fault): void {
  if (view === undefined) return;
  const { from, to } = rangeOfFault(view.state.doc, fault);
  view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  view.focus();
}

const printLine = ({ line, column }: Fault): string =>
  `line ${line}${column === undefined ? '' : `, column ${column}`}`;

export function Findings<Item extends Fault>({
  items = [],
  fine,
  linksBytes,
  text,
  offer,
}: Props<Item>): JSX.Element | null {
  if (items.length === 0) return fine ? <p class="finding fine">{fine}</p> : null;
  return (
    <Paged items={items}>
      {(item) => (
        <p class={`finding ${item.severity ?? 'error'}`}>
          <b>{item.severity ?? 'error'}</b>
          <span>
            {item.file && `${item.file}: `}
            {!text && item.line !== undefined && `${printLine(item)}: `}
            {item.function && `in ${item.function}: `}
            {item.source && `${printPlace(item.source)}: `}
            {item.message} {item.code && <code class="muted">{item.code}</code>}{' '}
            {linksBytes && item.offset !== undefined && item.listingLine === undefined && (
              <button type="button" class="link" onClick={() => showByte(item.offset as number)}>
                Show byte {item.offset}
              </button>
            )}
            {linksBytes && item.listingLine !== undefined && (
              <button
                type="button"
                class="link"
                onClick={() => update({ tab: 'Listing', showsCompilerListing: false })}
              >
                See it underlined in the listing
              </button>
            )}
            {text && item.line !== undefined && (
              <button type="button" class="link" onClick={() => reveal(text, item)}>
                {printLine(item)}
              </button>
            )}{' '}
            {offer?.(item)}
          </span>
        </p>
      )}
    </Paged>
  );
}
