import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Code } from '../code/code';
import { derivePlayground, loadPlayground } from '../pages/playground-text';
import { type Shader, state } from '../store';
import { Empty, Panel, Pending } from '../ui/panel';
import { Select } from '../ui/select';
import { useTask } from '../worker/use-task';
import { RootDiagram } from './diagram';

export function RootSignature({ shader }: { shader: Shader }): JSX.Element {
  const { value, faults } = useTask('drawRootSignatures', shader.bytes);
  const [chosen, choose] = useState<number>();
  if (!value) return <Pending faults={faults} />;
  if (value.length === 0) {
    return (
      <Empty>
        It holds no root signature.
        <button type="button" onClick={() => derivePlayground([shader])}>
          Derive one in the playground
        </button>
      </Empty>
    );
  }
  const names = value.map(({ name }) => name ?? 'RTS0');
  const index = chosen ?? Math.max(names.indexOf(state.target as string), 0);
  return (
    <div class="split">
      <Panel class="wide">
        {value[0].name && <Select label="Root signature" options={names} index={index} onSelect={choose} />}
        <RootDiagram {...value[index].diagram} />
      </Panel>
      <Code source={value[index]} language="code" label="Root signature as HLSL" hasSearch={false} wraps>
        <button type="button" onClick={() => loadPlayground(new TextDecoder().decode(value[index].text))}>
          Edit in the playground
        </button>
      </Code>
    </div>
  );
}
