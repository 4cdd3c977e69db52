import { printCount } from '@dxcontainer/format/text';
import { rowColumns, type ShaderRow, sortRows } from '@dxcontainer/operations';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { filtered } from '../filter';
import { download } from '../save';
import { select } from '../shaders';
import { report, type Shader, showTab, state, update } from '../store';
import { usePage } from '../ui/paged';
import { Panel } from '../ui/panel';
import { run } from '../worker/client';

/** The first digits of a hash are enough to tell shaders apart by eye. */
const longHash = /^([\da-f]{12})[\da-f]{20}$/;

async function save(rows: ShaderRow[], format: 'csv' | 'json'): Promise<void> {
  const { value, faults } = await run('printList', [rows, format]);
  if (faults) report('The table was not saved.', faults);
  else download(`shaders.${format}`, value.text);
}

function show(shader: Shader): void {
  select(shader);
  showTab(state.tab);
}

/** The shaders that pass the filter, as the table that `list` prints. */
export function ShaderTable(): JSX.Element {
  const { sort } = state;
  const { listed, reasons } = filtered();
  const { rows, shaders } = useMemo(() => {
    const byRow = new Map(
      listed.map((shader) => [{ ...shader.searchable.row, name: shader.label, matched: reasons?.get(shader) }, shader]),
    );
    return { rows: sortRows([...byRow.keys()], [sort]), shaders: byRow };
  }, [listed, sort]);
  const { shown, pager } = usePage(rows);
  const columns = Object.entries(rowColumns);
  return (
    <>
      <div class="toolbar title">
        <h1 class="grow">{printCount(rows.length, 'shader')}</h1>
        <button type="button" onClick={() => save(rows, 'csv')}>
          Save CSV
        </button>
        <button type="button" onClick={() => save(rows, 'json')}>
          Save JSON
        </button>
      </div>
      <Panel>
        <table class="list">
          <thead>
            <tr>
              {columns.map(([key, { heading }]) => (
                <th aria-sort={sort === key ? 'ascending' : sort === `-${key}` ? 'descending' : undefined}>
                  <button type="button" class="link" onClick={() => update({ sort: sort === key ? `-${key}` : key })}>
                    {heading}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr class={shaders.get(row) === state.current ? 'selected' : ''}>
                {columns.map(([key, { cell }]) => (
                  <td>
                    {key === 'name' ? (
                      <button type="button" class="link" onClick={() => show(shaders.get(row) as Shader)}>
                        {row.name}
                      </button>
                    ) : (
                      <code title={`${cell(row)}`}>{`${cell(row)}`.replace(longHash, '$1')}</code>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {pager}
      </Panel>
    </>
  );
}
