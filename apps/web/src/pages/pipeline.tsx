import { printCount } from '@dxcontainer/format/text';
import type { JSX } from 'preact';
import { linkShader, signTicked } from '../edits';
import { derivePlayground } from '../playground';
import type { Shader } from '../store';
import { PendingEdits } from '../ui/caveats';
import { Findings } from '../ui/findings';
import { Paged } from '../ui/paged';
import { Panel, Pending } from '../ui/panel';
import { StageBadge } from '../ui/stage-badge';
import type { Fault } from '../worker/faults';
import type { Element, LinkView } from '../worker/tasks/signatures';
import { useTask } from '../worker/use-task';

function Side({ element }: { element?: Element }): JSX.Element {
  return (
    <span class={`row mono ${element ? 'cell' : ''}`}>
      <b class="grow">{element?.name}</b>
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

/** The headline and its tone. Stages are said to fit only if there are several, and none is missing. */
function judge(findings: Fault[], stages: (string | undefined)[]): [verdict: string, tone: string] {
  const count = (wanted: string): number => findings.filter(({ severity }) => severity === wanted).length;
  const [errors, warnings] = [count('error'), count('warning')];
  const known = stages.filter((stage) => stage !== undefined);
  if (errors > 0) return [`This pipeline will not load: ${printCount(errors, 'error')}`, 'error'];
  if (findings.some(({ code }) => code === 'pipeline-incomplete')) return ['This pipeline lacks a stage', 'warning'];
  if (known.length === 0) return ['No shader is ticked, so there is nothing to link', 'note'];
  if (known.length === 1)
    return ['One shader is ticked, so there is nothing to link', warnings > 0 ? 'warning' : 'note'];
  if (warnings > 0) return [`These stages fit together, with ${printCount(warnings, 'warning')}`, 'warning'];
  return ['These stages fit together', 'fine'];
}

export function Pipeline({ shaders }: { shaders: Shader[] }): JSX.Element {
  const { value, faults } = useTask(
    'linkShaders',
    shaders.map(({ label, bytes }) => ({ file: label, bytes })),
  );
  if (!value) return <Pending faults={faults} linksBytes={false} />;
  const shaderOf = (file?: string): Shader => shaders.find(({ label }) => label === file) as Shader;
  const findings = value.flatMap(({ file, previous, findings: own }) =>
    own.map((each) => ({ ...each, file, previous })),
  );
  const [verdict, tone] = judge(
    findings,
    value.map(({ stage }) => stage),
  );
  // One repacking mends all of a stage's findings, so only the first of them has the button.
  const offer = (item: (typeof findings)[number]): JSX.Element | false => {
    const { mend, file, previous } = item;
    if (findings.find((other) => other.mend === mend && other.file === file) !== item) return false;
    if (mend === 'sign') {
      return (
        <button type="button" onClick={() => signTicked(shaderOf(file))}>
          Sign it
        </button>
      );
    }
    return (
      mend === 'link-to' && (
        <button type="button" class="primary" onClick={() => linkShader(shaderOf(file), shaderOf(previous))}>
          Repack its inputs
        </button>
      )
    );
  };
  return (
    <>
      <div class="toolbar title">
        <h1 class={`grow toned ${tone}`}>{verdict}</h1>
        <button type="button" onClick={() => derivePlayground('ticked')}>
          Derive a root signature
        </button>
      </div>
      {shaders.map((shader) => (
        <PendingEdits shader={shader} />
      ))}
      <Panel>
        <div class="row stages">
          <Paged items={value}>
            {({ file }) => (
              <span>
                <StageBadge {...shaderOf(file).summary} /> {file}
              </span>
            )}
          </Paged>
        </div>
        {value.flatMap(({ links }) => links.map((link) => link.rows.length > 0 && <Link {...link} />))}
        <section>
          <Findings items={findings} offer={offer} />
        </section>
      </Panel>
    </>
  );
}
