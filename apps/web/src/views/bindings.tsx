import type { Resource } from '@dxcontainer/reflect';
import type { JSX } from 'preact';
import { askForRegister } from '../edits';
import { type Shader, showPicked } from '../store';
import { Absent } from '../ui/caveats';
import { nameResource, printBinding, printRegister, tint } from '../ui/format';
import { Panel, Pending } from '../ui/panel';
import { Table } from '../ui/table';
import { useTask } from '../worker/use-task';

const classes = ['cbv', 'srv', 'uav', 'sampler'];

export function Bindings({ shader }: { shader: Shader }): JSX.Element {
  const { value, faults } = useTask('inspect', shader.bytes);
  if (!value) return <Pending faults={faults} />;
  const { resources = [], absent } = value.summary;
  if (resources.length === 0) return <Absent shader={shader} what="bound resources" />;
  // FXC gives a texture and its sampler one name, and a stripped file has none.
  const identify = (resource: Resource): string =>
    resources.some((other) => other !== resource && other.name === resource.name)
      ? printBinding(resource)
      : nameResource(resource);
  return (
    <Panel>
      <Table
        title={absent?.includes('names') ? 'Resources, whose names the file does not keep' : 'Resources'}
        items={resources}
        marked={resources.findIndex((resource) => nameResource(resource) === shader.picked.Bindings)}
        columns={{
          Register: (resource) => (
            <button
              type="button"
              class="badge tinted editable"
              style={tint(classes.indexOf(resource.class))}
              title={`Move ${nameResource(resource)} to another register`}
              onClick={() => askForRegister(shader, identify(resource), printBinding(resource))}
            >
              {printRegister(resource)}
            </button>
          ),
          Space: ({ space }) => space,
          Count: ({ count }) => count || 'unbounded',
          Name: (resource) =>
            resource.stride || resource.kind.match(/^[CT]Buffer/) ? (
              <button
                type="button"
                class="link mono"
                onClick={() => showPicked(shader, 'Buffers', nameResource(resource))}
              >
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
      <p class="muted">Click a register to move the resource.</p>
    </Panel>
  );
}
