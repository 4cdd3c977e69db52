import { printCount } from '@dxcontainer/format/text';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Shader } from '../store';
import { Findings } from '../ui/findings';
import { Paged } from '../ui/paged';
import { Panel, Pending } from '../ui/panel';
import { StageBadge } from '../ui/stage-badge';
import type { Element, LinkView } from '../worker/tasks/signatures';
import { useTask } from '../worker/use-task';
import { derivePlayground } from './playground-text';

function Side({ element }: { element?: Element }): JSX.Element {
  return (
    <span class={`row mono ${element ? 'cell' : ''}`}>
      <b class="fill clip">{element?.name}</b>
      <span class="muted">{element?.type}</span>
      <span>{element?.location}</span>
    </span>
  );
}

function Link({ from, to, rows }: LinkView): JSX.Element {
  return (
    <section class="link-grid">
      <h2>{from}</h2>
      <span />
      <h2>{to}</h2>
      <Paged items={rows}>
        {({ output, input, verdict, tone }) => (
          <>
            <Side element={output} />
            <span class={`verdict toned ${tone}`}>{verdict}</span>
            <Side element={input} />
          </>
        )}
      </Paged>
    </section>
  );
}

export function Pipeline({ shaders }: { shaders: Shader[] }): JSX.Element {
  const inputs = useMemo(() => shaders.map(({ name, bytes }) => ({ file: name, bytes })), [shaders]);
  const { value, faults } = useTask('linkShaders', inputs);
  if (!value) return <Pending faults={faults} linksBytes={false} />;
  const findings = value.flatMap(({ file, findings: own }) =>
    own.map((each) => ({ ...each, message: `${file}: ${each.message}` })),
  );
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  return (
    <>
      <div class="toolbar title">
        <h1 class={`fill toned ${errors ? 'error' : 'fine'}`}>
          {errors ? `This pipeline will not load: ${printCount(errors, 'error')}` : 'These stages fit together'}
        </h1>
        <button type="button" onClick={() => derivePlayground(shaders)}>
          Derive a root signature
        </button>
      </div>
      <Panel>
        <div class="row stages">
          <Paged items={value}>
            {({ file, stage }) => (
              <span>
                <StageBadge stage={stage ?? shaders.find(({ name }) => name === file)?.stage} /> {file}
              </span>
            )}
          </Paged>
        </div>
        {value.flatMap(({ links }) => links.map((link) => link.rows.length > 0 && <Link {...link} />))}
        <section>
          <Findings items={findings} />
        </section>
      </Panel>
    </>
  );
}
