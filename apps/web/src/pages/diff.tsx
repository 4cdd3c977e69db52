import type { FieldChange, PartChange } from '@dxcontainer/operations';
import type { JSX } from 'preact';
import { Code } from '../code/code';
import { type Shader, update } from '../store';
import { Findings } from '../ui/findings';
import { Panel, Pending } from '../ui/panel';
import { Table } from '../ui/table';
import { useTask } from '../worker/use-task';

type Change = FieldChange | PartChange;

const sides = {
  Before: ({ before }: Change) => <code class="toned error">{before ?? '–'}</code>,
  After: ({ after }: Change) => <code class="toned fine">{after ?? '–'}</code>,
};

export function Diff({ before, after }: { before: Shader; after: Shader }): JSX.Element {
  const { value, faults } = useTask('compareShaders', before.bytes, after.bytes, before.name, after.name);
  if (!value) return <Pending faults={faults} linksBytes={false} />;
  const hasCode = value.text.length > 0;
  const fields = (title: string, wanted: string): JSX.Element => (
    <Table
      title={title}
      items={value.fields.filter(({ kind }) => kind === wanted)}
      columns={{ Field: ({ path }) => path, ...sides }}
    />
  );
  return (
    <>
      <div class="toolbar title">
        <h1 class="sentence">{value.sentence}</h1>
        <span class="fill clip muted">
          from {before.name} to {after.name}
        </span>
        <button type="button" onClick={() => update({ ticked: [after, before] })}>
          Swap
        </button>
      </div>
      <div class="column fill">
        <Panel class={hasCode ? 'above' : 'fill'}>
          <Findings items={value.notices.map((message) => ({ message, severity: 'note' }))} />
          {fields('Interface', 'interface')}
          <div class="columns">
            {fields('Details', 'detail')}
            <Table
              title="Parts that differ, in bytes"
              items={value.parts}
              columns={{ Part: ({ name }) => name, ...sides }}
            />
          </div>
        </Panel>
        {hasCode && (
          <Code source={value} language="diff" label="Changes to the code">
            <b>Code</b>
          </Code>
        )}
      </div>
    </>
  );
}
