import type { JSX } from 'preact';
import { type Shader, showTab, state } from '../store';
import { nameResource, printRegister, tint } from '../ui/format';
import { Empty, Panel, Pending } from '../ui/panel';
import { Table } from '../ui/table';
import { useTask } from '../worker/use-task';

const classes = ['cbv', 'srv', 'uav', 'sampler'];

export function Bindings({ shader }: { shader: Shader }): JSX.Element {
  const { value, faults } = useTask('inspect', shader.bytes);
  if (!value) return <Pending faults={faults} />;
  const { resources = [], absent, problems } = value.summary;
  if (resources.length === 0)
    return problems.length > 0 ? <Pending faults={problems} /> : <Empty>It binds no resources.</Empty>;
  return (
    <Panel>
      <Table
        title={absent?.includes('names') ? 'Resources, whose names the file does not keep' : 'Resources'}
        items={resources}
        marked={resources.findIndex((resource) => nameResource(resource) === state.target)}
        columns={{
          Register: (resource) => (
            <span class="badge tinted" style={tint(classes.indexOf(resource.class))}>
              {printRegister(resource)}
            </span>
          ),
          Space: ({ space }) => space,
          Count: ({ count }) => count || 'unbounded',
          Name: (resource) =>
            resource.stride || resource.kind.match(/^[CT]Buffer/) ? (
              <button type="button" class="link mono" onClick={() => showTab('Buffers', nameResource(resource))}>
                {nameResource(resource)}
              </button>
            ) : (
              <code>{nameResource(resource)}</code>
            ),
          Type: ({ type }) => <code class="muted">{type}</code>,
          Stride: ({ stride }) => stride,
          Flags: ({ flags }) => flags.join(', '),
        }}
      />
    </Panel>
  );
}
