import type { FieldChange, PartChange } from '@dxcontainer/operations';
import type { JSX } from 'preact';
import { Code } from '../code/code';
import { type Draft, type Shader, update } from '../store';
import { PendingEdits } from '../ui/caveats';
import { Findings } from '../ui/findings';
import { Panel, Pending } from '../ui/panel';
import { Table } from '../ui/table';
import { useTask } from '../worker/use-task';

type Change = FieldChange | PartChange;

const sides = {
  Before: ({ before }: Change) => <code class="toned error">{before ?? '–'}</code>,
  After: ({ after }: Change) => <code class="toned fine">{after ?? '–'}</code>,
};

/** The draft of an original that a result holds, and that their diff therefore shows. */
const draftBehind = (result: Shader, original: Shader): Draft | undefined =>
  Object.values(original.drafts).find(({ text }) => text.state.doc === result.builtFrom);

export function Diff({ before, after }: { before: Shader; after: Shader }): JSX.Element {
  const { value, faults } = useTask('compareShaders', before.bytes, after.bytes, before.label, after.label);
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
        <div class="grow">
          <h1 class="sentence">{value.sentence}</h1>
          <p class="muted">
            from {before.label} to {after.label}
          </p>
        </div>
        <button type="button" onClick={() => update({ ticked: [after, before] })}>
          Swap
        </button>
      </div>
      <PendingEdits shader={before} shown={draftBehind(after, before)} />
      <PendingEdits shader={after} shown={draftBehind(before, after)} />
      <div class="column fill">
        <Panel class={`changes ${hasCode ? 'above' : 'fill'}`}>
          <Findings items={value.notices} />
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
