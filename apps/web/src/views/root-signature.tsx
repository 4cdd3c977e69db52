import type { JSX } from 'preact';
import { Code } from '../code/code';
import { derivePlayground, loadPlayground } from '../playground';
import { type Shader, showPicked } from '../store';
import { Absent } from '../ui/caveats';
import { Findings } from '../ui/findings';
import { Panel, Pending } from '../ui/panel';
import { named, Select } from '../ui/select';
import { useTask } from '../worker/use-task';
import { RootDiagram } from './diagram';

export function RootSignature({ shader }: { shader: Shader }): JSX.Element {
  const { value, faults } = useTask('drawRootSignatures', shader.bytes);
  if (!value) return <Pending faults={faults} />;
  if (value.length === 0) {
    return (
      <Absent shader={shader} what="root signature">
        <button type="button" onClick={() => derivePlayground('current')}>
          Derive one in the playground
        </button>
      </Absent>
    );
  }
  const shown = value.find(({ name }) => name === shader.picked['Root signature']) ?? value[0];
  return (
    <div class="split">
      <Panel class="wide">
        {(value.length > 1 || shown.name !== 'RTS0') && (
          <Select
            label="Root signature"
            options={named(value.map(({ name }) => name))}
            value={shown.name}
            onSelect={(name) => showPicked(shader, 'Root signature', name)}
          />
        )}
        {shown.findings.length > 0 && (
          <section>
            <Findings items={shown.findings} linksBytes />
          </section>
        )}
        <RootDiagram {...shown.diagram} shaders={[shader]} />
      </Panel>
      {shown.text.length > 0 && (
        <Code source={shown} language="code" label="Root signature as HLSL" hasSearch={false} wraps>
          <button type="button" onClick={() => loadPlayground(new TextDecoder().decode(shown.text), 'current')}>
            Edit in the playground
          </button>
        </Code>
      )}
    </div>
  );
}
