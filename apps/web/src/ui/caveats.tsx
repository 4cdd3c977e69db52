import type { ComponentChildren, JSX } from 'preact';
import { discardEdit, downloadResult, editedDrafts, openDraftResult } from '../drafts';
import { select } from '../shaders';
import { type Draft, type Shader, showTab, type Tab, update } from '../store';
import { Empty } from './panel';

function Caveat({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class="toolbar caveat warning">{children}</p>;
}

function GoTo({ shader, tab, children }: { shader: Shader; tab: Tab; children: string }): JSX.Element {
  const go = (): void => {
    select(shader);
    showTab(tab);
    if (tab === 'Listing') update({ showsCompilerListing: false });
  };
  return (
    <button type="button" class="link" onClick={go}>
      {children}
    </button>
  );
}

/** Whether a shader that was opened as YAML has no bytes for its present text. */
export const isUnbuilt = ({ yaml, bytes, isBehind = false }: Shader): boolean =>
  yaml !== undefined && (isBehind || bytes.length === 0);

/** Stands for any view of a shader that is unbuilt. */
export function Unbuilt({ shader }: { shader: Shader }): JSX.Element {
  return (
    <Empty>
      The YAML of {shader.label} {shader.isBehind ? 'is not built yet.' : 'has errors, so there is no shader to show.'}
      <GoTo shader={shader} tab="YAML">
        Go to the YAML
      </GoTo>
    </Empty>
  );
}

/** Says of each edit that a view leaves out that it does. `shown` is the draft that is on screen. */
export function PendingEdits({ shader, shown }: { shader: Shader; shown?: Draft }): JSX.Element[] {
  return editedDrafts(shader)
    .filter((draft) => draft !== shown)
    .map((draft) => (
      <Caveat>
        <span class="grow">
          This is {shader.label} as it was opened, without your edit of its{' '}
          <GoTo shader={shader} tab={draft.kind}>
            {draft.kind === 'YAML' ? 'YAML' : 'listing'}
          </GoTo>
          .
        </span>
        <span class="row actions">
          <button type="button" onClick={() => openDraftResult(shader, draft)}>
            Open the edited shader
          </button>
          <button type="button" onClick={() => downloadResult(shader, draft)}>
            Download it
          </button>
          <button type="button" onClick={() => discardEdit(draft)}>
            Discard the edit
          </button>
        </span>
      </Caveat>
    ));
}

export function Damage({ shader }: { shader: Shader }): JSX.Element | null {
  if (shader.summary.problems.length === 0) return null;
  return (
    <Caveat>
      <span class="grow">The file is damaged. This view shows only what could be read.</span>
      <GoTo shader={shader} tab="Overview">
        See the damage
      </GoTo>
    </Caveat>
  );
}

interface AbsentProps {
  shader: Shader;
  /** What was looked for, as it follows "no". */
  what: string;
  /** What to add where the shader truly has none. */
  children?: ComponentChildren;
}

/** Stands for a view that found nothing. Only of a whole file does it say that there is nothing. */
export function Absent({ shader: { summary }, what, children }: AbsentProps): JSX.Element {
  if (summary.problems.length > 0) return <Empty>No {what} could be read.</Empty>;
  if (summary.kind === 'effect' || summary.kind === 'fxc-library') {
    return <Empty>This file only holds other containers. They follow it in the list.</Empty>;
  }
  if (summary.kind !== 'shader') return <Empty>It is not a shader, and has no {what}.</Empty>;
  return (
    <Empty>
      It has no {what}.{children}
    </Empty>
  );
}
