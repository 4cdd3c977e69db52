import type { JSX } from 'preact';
import { Code } from '../code/code';
import { type Shader, showPicked } from '../store';
import { Absent } from '../ui/caveats';
import { Panel, Pending } from '../ui/panel';
import { named, Select } from '../ui/select';
import { useTask } from '../worker/use-task';

export function Json({ shader }: { shader: Shader }): JSX.Element {
  const { value, faults } = useTask('printReflection', shader.bytes);
  if (shader.summary.kind !== 'shader') return <Absent shader={shader} what="reflection" />;
  if (!value) return <Pending faults={faults} />;
  return <Code source={value} language="json" label="Reflection as JSON" file={`${shader.name}.json`} />;
}

export function Sources({ shader }: { shader: Shader }): JSX.Element {
  const { value, faults } = useTask('listSources', shader.bytes);
  if (!value) return <Pending faults={faults} />;
  const { files } = value;
  if (files.length === 0) {
    return (
      <Absent shader={shader} what="sources">
        <span>A debug build keeps them, in the shader or in its PDB. Open that to see them.</span>
      </Absent>
    );
  }
  const file = files.find(({ name }) => name === shader.picked.Sources) ?? files[0];
  return (
    <>
      <Code source={file} language="code" label="Source" file={file.name}>
        <Select
          label="File"
          options={named(files.map(({ name }) => name))}
          value={file.name}
          onSelect={(name) => showPicked(shader, 'Sources', name)}
        />
      </Code>
      <Panel class="footer">
        <span class="muted">Arguments</span> <code>{value.arguments.join(' ')}</code>
      </Panel>
    </>
  );
}
