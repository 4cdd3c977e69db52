import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { filtered } from '../filter';
import { baseName } from '../save';
import { closeShaders, hasUnsavedWork, highlightedShader, select, step, toggleTick } from '../shaders';
import { type Shader, state, update } from '../store';
import { printSize } from '../ui/format';
import { StageBadge } from '../ui/stage-badge';
import { rowsOfKey, VirtualList } from '../ui/virtual-list';

function onListKey(event: KeyboardEvent): void {
  const { key } = event;
  const shader = highlightedShader();
  if (key === ' ') toggleTick();
  else if (key === 'Delete' && shader) closeShaders([shader]);
  else if (rowsOfKey(key)) step(rowsOfKey(key));
  else return;
  event.preventDefault();
}

function onFilterKey(event: KeyboardEvent): void {
  if (!['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
  event.preventDefault();
  if (event.key === 'Enter') document.querySelector<HTMLElement>('[role=listbox]')?.focus();
  step(rowsOfKey(event.key));
}

/** Characters that fit on one line of the list at its usual narrowest. */
const lineLength = 27;

/** Permutations of a shader differ at the end of their names, so a name that overflows two lines loses its middle. */
const shorten = (name: string): string =>
  name.length > 2 * lineLength ? `${name.slice(0, 16)}…${name.slice(19 - 2 * lineLength)}` : name;

/** What tells a shader from others of its name: why it passed the filter, or its folder, or else its size. */
function describeRow(shader: Shader): string {
  const reasons = filtered().reasons?.get(shader) ?? [];
  const folder = shader.label.slice(0, -baseName(shader.label).length);
  return [folder, ...reasons].filter(Boolean).join(' · ') || printSize(shader.bytes.length);
}

function Row({ shader }: { shader: Shader }): JSX.Element {
  const { current, ticked, page } = state;
  const details = describeRow(shader);
  const onClick = ({ target, ctrlKey, metaKey }: MouseEvent): void => {
    if (ctrlKey || metaKey || (target as Element).matches('.tick') || page === 'Pipeline' || page === 'Diff')
      toggleTick(shader);
    select(shader);
  };
  return (
    // biome-ignore lint/a11y: the list has the focus, and handles the keys
    <div
      role="option"
      id={shader === current ? 'active-shader' : undefined}
      class={`item ${shader === current ? 'selected' : ''}`}
      aria-checked={ticked.includes(shader)}
      title={`${shader.label} · ${details}`}
      onClick={onClick}
    >
      <span class="tick" />
      <div class="fill">
        <div class="short-name">{shorten(baseName(shader.label)) + (hasUnsavedWork(shader) ? ' *' : '')}</div>
        <div class="row">
          <StageBadge {...shader.summary} />
          {shader.severity && <span role="img" aria-label={shader.severity} class={`dot ${shader.severity}`} />}
          <small class="fill clip path muted">
            <bdi>{details}</bdi>
          </small>
        </div>
      </div>
    </div>
  );
}

/** The open shaders. The current one is shown, and the ticked ones go to the pipeline check and the diff. */
export function Sidebar(): JSX.Element {
  const { shaders, filter, current, ticked } = state;
  const { listed, fault } = filtered();
  const hasLongNames = useMemo(() => shaders.some(({ label }) => baseName(label).length > lineLength), [shaders]);
  const rowHeight = hasLongNames ? 62 : 44;
  const active = current ? listed.indexOf(current) : -1;
  return (
    <aside class="column" style={`--list-height:${rowHeight * Math.min(shaders.length, 3)}px`}>
      <div class="toolbar title">
        <input
          id="filter"
          class="fill"
          aria-label="Filter by name, stage, resource or hash"
          placeholder="Filter: ps_6_0, Material, t3  f"
          spellcheck={false}
          value={filter}
          onInput={({ currentTarget }) => update({ filter: currentTarget.value })}
          onKeyDown={onFilterKey}
        />
      </div>
      {listed.length === 0 && <p class="panel muted">{fault ?? 'No shader matches.'}</p>}
      <VirtualList
        role="listbox"
        aria-label="Shaders"
        aria-multiselectable
        aria-activedescendant={active < 0 ? undefined : 'active-shader'}
        count={listed.length}
        class={hasLongNames ? 'tall-rows' : ''}
        rowHeight={rowHeight}
        active={active}
        renderRow={(index) => <Row shader={listed[index]} />}
        onKeyDown={onListKey}
      />
      <div class="toolbar">
        <span class="grow muted">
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
