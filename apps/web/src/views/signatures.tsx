import { printMask } from '@dxcontainer/format';
import type { JSX } from 'preact';
import { askForSemantic } from '../edits';
import type { Shader } from '../store';
import { Absent } from '../ui/caveats';
import { tint } from '../ui/format';
import { Paged } from '../ui/paged';
import { Panel, Pending } from '../ui/panel';
import type { Element } from '../worker/tasks/signatures';
import { useTask } from '../worker/use-task';

/** The elements of each register. Those without one, such as depth, get a row each. */
function listRows(elements: Element[]): Element[][] {
  const rows = new Map<string, Element[]>();
  for (const element of elements.toSorted((a, b) => (a.stream ?? 0) - (b.stream ?? 0) || a.register - b.register)) {
    const key = element.location === '-' ? element.name : `${element.stream} ${element.register}`;
    if (rows.get(key)?.push(element) === undefined) rows.set(key, [element]);
  }
  return [...rows.values()];
}

function Cell({ element, onRename }: { element: Element; onRename?(): void }): JSX.Element {
  const { name, type, mask, usedMask = mask } = element;
  const columns = `${32 - Math.clz32(mask & -mask) + 1}/${32 - Math.clz32(mask & 15) + 2}`;
  const usage = usedMask === mask ? '' : usedMask === 0 ? ', unused' : `, uses ${printMask(usedMask)}`;
  const Tag = onRename ? 'button' : 'span';
  return (
    <Tag
      class={`cell tinted ${usedMask ? '' : 'unused'} ${onRename ? 'editable' : ''}`}
      style={`${tint(element.systemValue ? 2 : 0)};grid-column:${columns}`}
      title={`${name} ${type}${usage}`}
      onClick={onRename}
    >
      <b>{name}</b> <small>{type + usage}</small>
    </Tag>
  );
}

export function Signatures({ shader }: { shader: Shader }): JSX.Element {
  const { value, faults } = useTask('listSignatures', shader.bytes);
  if (!value) return <Pending faults={faults} />;
  if (value.length === 0) return <Absent shader={shader} what="input or output signature" />;
  return (
    <Panel>
      <div class="columns broad">
        <Paged items={value}>
          {({ title, side, elements }) => (
            <section class="registers">
              <h2>{title}</h2>
              <div class="cells heading">
                {['', ...'xyzw'].map((component) => (
                  <span>{component}</span>
                ))}
              </div>
              <Paged items={listRows(elements)}>
                {(row) => (
                  <div class="cells">
                    <code class="muted">
                      {row[0].stream ? `m${row[0].stream} ` : ''}
                      {row[0].location.split('.')[0]}
                    </code>
                    {row
                      .toSorted((a, b) => a.mask - b.mask)
                      .map((element) => (
                        <Cell
                          element={element}
                          onRename={
                            side && !element.systemValue ? () => askForSemantic(shader, side, element) : undefined
                          }
                        />
                      ))}
                  </div>
                )}
              </Paged>
            </section>
          )}
        </Paged>
      </div>
      {value.some(({ side }) => side) && (
        <p class="muted">Click a semantic to rename it. System values, in amber, keep their names.</p>
      )}
    </Panel>
  );
}
