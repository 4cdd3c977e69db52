import type { EditorView } from '@codemirror/view';
import type { JSX } from 'preact';
import { rangeOfFault } from '../code/marks';
import { showTab } from '../store';
import type { Fault } from '../worker/faults';
import { Paged } from './paged';

interface Props {
  /** Findings, or faults, which count as errors. */
  items: readonly (Fault & { severity?: string; code?: string })[] | undefined;
  /** What to say when there are none. */
  fine?: string;
  /** Whether offsets lie in the current shader, so that they can lead to its bytes. */
  linksBytes?: boolean;
  /** The editor that lines lie in. */
  view?: EditorView;
}

function reveal(view: EditorView, fault: Fault): void {
  const { from, to } = rangeOfFault(view.state.doc, fault);
  view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  view.focus();
}

export function Findings({ items = [], fine, linksBytes, view }: Props): JSX.Element | null {
  if (items.length === 0) return fine ? <p class="finding fine">{fine}</p> : null;
  return (
    <Paged items={items}>
      {(item) => (
        <p class={`finding ${item.severity ?? 'error'}`}>
          <b>{item.severity ?? 'error'}</b>
          <span>
            {item.message} {item.code && <code class="muted">{item.code}</code>}{' '}
            {linksBytes && item.offset !== undefined && (
              <button type="button" class="link" onClick={() => showTab('Hex', item.offset)}>
                Show byte {item.offset}
              </button>
            )}
            {view && item.line !== undefined && (
              <button type="button" class="link" onClick={() => reveal(view, item)}>
                line {item.line}, column {item.column}
              </button>
            )}
          </span>
        </p>
      )}
    </Paged>
  );
}
