import type { ComponentChildren, JSX } from 'preact';
import { Code, SkipToCode } from '../code/code';
import { type Shader, state, update } from '../store';
import { Absent } from '../ui/caveats';
import { Findings } from '../ui/findings';
import { Panel, Pending } from '../ui/panel';
import { Select } from '../ui/select';
import { useTask } from '../worker/use-task';
import { DraftEditor, useDraft } from './draft';

function FormMenu({ shader }: { shader: Shader }): JSX.Element {
  return (
    <Select
      label="Form of the listing"
      options={[
        ['exact', 'Exact, to edit'],
        ['compiler', `As ${shader.summary.format === 'dxbc' ? 'FXC' : 'DXC'} prints it`],
      ]}
      value={state.showsCompilerListing ? 'compiler' : 'exact'}
      onSelect={(form) => update({ showsCompilerListing: form === 'compiler' })}
    />
  );
}

/** The listing to read, as far as it can be printed. */
function CompilerListing({ shader, children }: { shader: Shader; children?: ComponentChildren }): JSX.Element {
  const { value, faults } = useTask('printListing', shader.bytes);
  if (!value?.text.length) return <Pending faults={faults ?? value?.faults} />;
  return (
    <>
      <Code source={value} language="listing" label="Listing" file={`${shader.name}.txt`}>
        {children}
      </Code>
      {value.faults.length > 0 && (
        <Panel class="footer">
          <Findings items={value.faults} linksBytes />
        </Panel>
      )}
    </>
  );
}

function ExactListing({ shader }: { shader: Shader }): JSX.Element {
  const { draft, faults } = useDraft(shader, 'Listing');
  if (faults) {
    return (
      <CompilerListing shader={shader}>
        <span class="grow muted">It cannot be edited: {faults[0].message}</span>
      </CompilerListing>
    );
  }
  if (!draft) return <Pending />;
  return (
    <DraftEditor shader={shader} draft={draft}>
      <FormMenu shader={shader} />
      <SkipToCode text={draft.text} />
    </DraftEditor>
  );
}

export function Listing({ shader }: { shader: Shader }): JSX.Element {
  if (shader.summary.problems.length > 0 || shader.code === 'debug') return <CompilerListing shader={shader} />;
  if (shader.code === undefined) return <Absent shader={shader} what="code to list" />;
  if (!state.showsCompilerListing) return <ExactListing shader={shader} />;
  return (
    <CompilerListing shader={shader}>
      <FormMenu shader={shader} />
    </CompilerListing>
  );
}
