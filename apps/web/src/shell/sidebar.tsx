import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { baseName } from '../save';
import { closeShaders, listedShaders, select, step, toggleTick } from '../shaders';
import { state, update } from '../store';
import { StageBadge } from '../ui/stage-badge';
import { rowsOfKey, VirtualList } from '../ui/virtual-list';

function onKeyDown(event: KeyboardEvent): void {
  const { key, target } = event;
  const isInFilter = target instanceof HTMLInputElement;
  if (key.startsWith('Arrow') || !isInFilter) {
    if (key === ' ') toggleTick();
    else if (key === 'Delete' && state.current) closeShaders([state.current]);
    else if (rowsOfKey(key)) step(rowsOfKey(key));
    else return;
    event.preventDefault();
  } else if (key === 'Enter') {
    step(0);
    document.querySelector<HTMLElement>('[role=listbox]')?.focus();
  }
}

/** The open shaders. The current one is shown, and the ticked ones go to the pipeline check and the diff. */
export function Sidebar(): JSX.Element {
  const { shaders, filter, current, ticked, page } = state;
  const listed = useMemo(listedShaders, [shaders, filter]);
  const active = current ? listed.indexOf(current) : -1;

  const renderRow = (index: number): JSX.Element => {
    const shader = listed[index];
    const onClick = ({ target, ctrlKey, metaKey }: MouseEvent): void => {
      if (ctrlKey || metaKey || (target as Element).matches('.tick') || page === 'Pipeline' || page === 'Diff')
        toggleTick(shader);
      select(shader);
    };
    return (
      // biome-ignore lint/a11y: the list has the focus, and handles the keys
      <div
        role="option"
        id={index === active ? 'active-shader' : undefined}
        class={`item ${index === active ? 'selected' : ''}`}
        aria-checked={ticked.includes(shader)}
        title={shader.name}
        onClick={onClick}
      >
        <span class="tick" />
        <span class="fill clip name">
          <bdi>{baseName(shader.name) + (shader.isUnsaved ? ' *' : '')}</bdi>
        </span>
        {shader.severity && <span role="img" aria-label={shader.severity} class={`dot ${shader.severity}`} />}
        <StageBadge {...shader} />
      </div>
    );
  };

  return (
    <aside class="column" onKeyDown={onKeyDown}>
      <div class="toolbar title">
        <input
          id="filter"
          class="fill"
          aria-label="Filter by name, stage, resource or hash"
          placeholder="Filter: name, stage, resource  f"
          value={filter}
          onInput={({ currentTarget }) => update({ filter: currentTarget.value })}
        />
      </div>
      {listed.length === 0 ? (
        <p class="empty">No shader matches.</p>
      ) : (
        <VirtualList
          role="listbox"
          aria-label="Shaders"
          aria-multiselectable
          aria-activedescendant={active < 0 ? undefined : 'active-shader'}
          count={listed.length}
          rowHeight={28}
          active={active}
          renderRow={renderRow}
        />
      )}
      <div class="toolbar">
        <span class="fill muted">
          {filter && `${listed.length} of `}
          {shaders.length} open
        </span>
        {ticked.length > 0 && (
          <button type="button" class="link" onClick={() => update({ ticked: [] })}>
            Untick {ticked.length}
          </button>
        )}
        <button type="button" class="link" onClick={() => closeShaders(listed)}>
          Close {filter ? 'these' : 'all'}
        </button>
      </div>
    </aside>
  );
}
