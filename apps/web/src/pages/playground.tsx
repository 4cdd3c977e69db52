import type { EditorView } from '@codemirror/view';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Code, Editor } from '../code/code';
import { setFaults } from '../code/marks';
import { attachRootSignature } from '../edits';
import { copy, download } from '../save';
import { state } from '../store';
import { Findings } from '../ui/findings';
import { Empty, Panel } from '../ui/panel';
import { Select } from '../ui/select';
import { Tabs } from '../ui/tabs';
import { RootDiagram } from '../views/diagram';
import { Hex } from '../views/hex';
import type { Compiled } from '../worker/tasks/root-signature';
import { useTask } from '../worker/use-task';
import { changePlayground, playground, versions, writeAddress } from './playground-text';

const outputs = ['Diagram', 'Metadata', 'Bytes'] as const;

function Output({ tab, compiled }: { tab: (typeof outputs)[number]; compiled?: Compiled }): JSX.Element {
  if (tab === 'Diagram') return <Panel>{compiled && <RootDiagram {...compiled.diagram} />}</Panel>;
  if (!compiled?.output) return <Empty>There is no output while the text has errors.</Empty>;
  const { metadata, container } = compiled.output;
  if (tab === 'Bytes') return <Hex bytes={container} />;
  return <Code source={metadata} language="code" label="LLVM metadata" file="root-signature.ll" hasSearch={false} />;
}

export function Playground(): JSX.Element {
  const [view, setView] = useState<EditorView>();
  const [tab, setTab] = useState<(typeof outputs)[number]>('Diagram');
  const [index, choose] = useState(0);
  const { editor, version, loads } = playground;
  const initial = useMemo(() => editor, [loads]);
  const shader = state.current?.model ? state.current : undefined;
  const reply = useTask('compilePlayground', editor.doc.toString(), version, index, shader?.bytes);
  const { value } = reply;
  const errors = reply.faults ?? value?.errors ?? [];
  const container = value?.output?.container;
  useLayoutEffect(() => view?.dispatch({ effects: setFaults.of(errors) }), [reply]);

  return (
    <>
      <div class="toolbar title">
        <h1 class="fill">Root signature playground</h1>
        <button type="button" onClick={() => copy(writeAddress())}>
          Copy link
        </button>
        {shader && (
          <button
            type="button"
            disabled={!container}
            onClick={() => container && attachRootSignature(shader, { name: '', content: container })}
          >
            Attach to the shader
          </button>
        )}
        <button
          type="button"
          class="primary"
          disabled={!container}
          onClick={() => container && download('root-signature.bin', container)}
        >
          Download
        </button>
      </div>
      <div class="split">
        <div class="column fill">
          <Editor initial={initial} onView={setView} hasSearch={false}>
            <Select
              label="Version"
              options={versions.map((name) => `Version ${name}`)}
              index={versions.indexOf(version)}
              onSelect={(chosen) => changePlayground({ version: versions[chosen] })}
            />
            {value && value.names.length > 1 && (
              <Select label="Definition" options={value.names} index={index} onSelect={choose} />
            )}
          </Editor>
          <Panel class="footer tall">
            <div role="status">
              <Findings items={errors} fine={value && 'The root signature is valid.'} view={view} />
              {shader && container && (
                <Findings
                  items={value.findings.map((each) => ({ ...each, message: `${shader.name}: ${each.message}` }))}
                  fine={`It fits ${shader.name}.`}
                />
              )}
            </div>
          </Panel>
        </div>
        <div class="column wide">
          <Tabs label="Output" names={outputs} current={tab} onSelect={setTab} />
          <Output tab={tab} compiled={value} />
        </div>
      </div>
    </>
  );
}
