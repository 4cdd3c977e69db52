import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Code } from '../code/code';
import { Editor } from '../code/editor';
import { dispatchTo } from '../code/held-text';
import { setFaults } from '../code/marks';
import { attachRootSignature } from '../edits';
import { changePlayground, choose, outputs, playground, shadersIn, versions, writeAddress } from '../playground';
import { download } from '../save';
import { report, type Shader, state } from '../store';
import { PendingEdits } from '../ui/caveats';
import { CopyButton } from '../ui/copy-button';
import { Field } from '../ui/field';
import { Findings } from '../ui/findings';
import { Empty, Panel } from '../ui/panel';
import { Select } from '../ui/select';
import { Tabs } from '../ui/tabs';
import { RootDiagram } from '../views/diagram';
import { Hex } from '../views/hex';
import { run } from '../worker/client';
import type { Fault } from '../worker/faults';
import type { Compiled } from '../worker/tasks/root-signature';
import { useTask } from '../worker/use-task';

/** What is saved is named after the macro, function or subobject that it came from. */
const fileName = ({ name }: Compiled, extension: string): string => `${name || 'root-signature'}.${extension}`;

function Output({ compiled, shaders }: { compiled?: Compiled; shaders: Shader[] }): JSX.Element {
  if (compiled && playground.output === 'Diagram') {
    return (
      <Panel>
        <RootDiagram {...compiled.diagram} shaders={shaders} />
      </Panel>
    );
  }
  if (!compiled?.output) return <Empty>There is no output until the text compiles.</Empty>;
  const { metadata, container } = compiled.output;
  if (playground.output === 'Bytes') return <Hex bytes={container} />;
  return (
    <Code source={metadata} language="code" label="LLVM metadata" file={fileName(compiled, 'll')} hasSearch={false} />
  );
}

/** The controls of all that decides what a text compiles to. Each but the version shows only where it matters. */
function Choices({ compiled, errors, text }: { compiled?: Compiled; errors: Fault[]; text: string }): JSX.Element {
  const { version, target, defines } = playground.choices;
  const names = compiled?.names ?? [];
  const shownVersion = version ?? compiled?.diagram.version ?? '1.1';
  return (
    <>
      <Select
        label="Version"
        options={versions.map((each) => [each, `Version ${each}`])}
        value={shownVersion}
        onSelect={(chosen) => choose({ version: chosen })}
      />
      {compiled && (names.length > 1 || !names.includes(compiled.name)) && (
        <Select
          label="Definition"
          options={[...new Set([...names, compiled.name])].map((name) => [name, name || 'The text without a name'])}
          value={compiled.name}
          onSelect={(name) => choose({ name })}
        />
      )}
      {(target !== undefined || errors.some(({ code }) => code === 'rootsig-needs-target')) && (
        <Field label="Profile" example="ps_6_6" value={target} onInput={(typed) => choose({ target: typed })} />
      )}
      {(defines !== undefined || /^\s*#\s*if/m.test(text) || (errors.length > 0 && text.includes('#'))) && (
        <Field label="Macros" example="NAME=1; OTHER" value={defines} onInput={(typed) => choose({ defines: typed })} />
      )}
    </>
  );
}

export function Playground(): JSX.Element {
  const { choices, scope, output } = playground;
  const { doc } = playground.text.state;
  const text = useMemo(() => doc.toString(), [doc]);
  const shaders = shadersIn(scope);
  const inputs = shaders.map(({ label, bytes }) => ({ file: label, bytes }));
  const { value, faults, isStale } = useTask('compilePlayground', text, choices, inputs);
  const errors = faults ?? value?.errors ?? [];
  useLayoutEffect(() => {
    if (!isStale) dispatchTo(playground.text, { effects: setFaults.of(errors) });
  }, [value, faults, isStale]);

  // What is on screen may be a key behind the text, so an action compiles again.
  const withContainer = (use: (container: Uint8Array, compiled: Compiled) => unknown) => async (): Promise<void> => {
    const reply = await run('compilePlayground', [text, choices, inputs]);
    if (reply.value?.output) use(reply.value.output.container, reply.value);
    else report('The text does not compile.', reply.faults ?? reply.value.errors);
  };

  return (
    <>
      <div class="toolbar title">
        <h1 class="grow">Root signature playground</h1>
        <div class="row actions">
          <CopyButton label="Copy link" subject={text + JSON.stringify(choices)} read={writeAddress} />
          {shaders.length > 0 && (
            <button
              type="button"
              disabled={!value?.output}
              onClick={withContainer((content) => attachRootSignature(shaders, { name: '', content }))}
            >
              Attach to {shaders.length > 1 ? `the ${shaders.length} shaders` : 'the shader'}
            </button>
          )}
          <button
            type="button"
            class="primary"
            disabled={!value?.output}
            onClick={withContainer((container, compiled) => download(fileName(compiled, 'bin'), container))}
          >
            Download
          </button>
        </div>
      </div>
      {shaders.map((shader) => (
        <PendingEdits shader={shader} />
      ))}
      <div class="split">
        <div class="column fill">
          <Editor text={playground.text} hasSearch={false}>
            <Choices compiled={value} errors={errors} text={text} />
            {state.ticked.length > 0 && (
              <Select
                label="Shaders to check"
                options={[
                  ['current', 'Check the highlighted shader'],
                  ['ticked', 'Check the ticked shaders'],
                ]}
                value={scope}
                onSelect={(chosen) => changePlayground({ scope: chosen })}
              />
            )}
          </Editor>
          <Panel class="footer tall">
            <div role="status" aria-busy={isStale}>
              <Findings
                items={errors}
                fine={value && `${value.name || 'The root signature'} is valid.`}
                text={playground.text}
              />
              {value?.fits.map(({ file, findings }) => (
                <Findings items={findings.map((each) => ({ ...each, file }))} fine={`It fits ${file}.`} />
              ))}
            </div>
          </Panel>
        </div>
        <div class="column wide">
          <Tabs
            label="Output"
            names={outputs}
            current={output}
            onSelect={(chosen) => changePlayground({ output: chosen })}
          />
          <Output compiled={value} shaders={shaders} />
        </div>
      </div>
    </>
  );
}
