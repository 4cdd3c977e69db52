import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Code } from '../code/code';
import type { Shader } from '../store';
import { Findings } from '../ui/findings';
import { Empty, Panel, Pending } from '../ui/panel';
import { Select } from '../ui/select';
import { useTask } from '../worker/use-task';

export function Listing({ shader }: { shader: Shader }): JSX.Element {
  const { value, faults } = useTask('printListing', shader.bytes);
  if (!value?.text.length) return <Pending faults={faults ?? value?.faults} />;
  return (
    <>
      <Code source={value} language="code" label="Listing" file={`${shader.name}.txt`} />
      {value.faults.length > 0 && (
        <Panel class="footer">
          <Findings items={value.faults} linksBytes />
        </Panel>
      )}
    </>
  );
}

export function Json({ shader }: { shader: Shader }): JSX.Element {
  const { value, faults } = useTask('printReflection', shader.bytes);
  if (!value) return <Pending faults={faults} />;
  return <Code source={value} language="json" label="Reflection as JSON" file={`${shader.name}.json`} />;
}

export function Sources({ shader }: { shader: Shader }): JSX.Element {
  const { value, faults } = useTask('listSources', shader.bytes);
  const [index, choose] = useState(0);
  if (!value) return <Pending faults={faults} />;
  const { files } = value;
  if (files.length === 0)
    return <Empty>It holds no sources. Open its PDB, or compile it with -Zi -Qembed_debug.</Empty>;
  return (
    <>
      <Code source={files[index]} language="code" label="Source" file={files[index].name}>
        <Select label="File" options={files.map(({ name }) => name)} index={index} onSelect={choose} />
      </Code>
      <Panel class="footer">
        <span class="muted">Arguments</span> <code>{value.arguments.join(' ')}</code>
      </Panel>
    </>
  );
}
