import type { StripOptions } from '@dxcontainer/operations';
import type { JSX } from 'preact';
import { editedDrafts } from '../drafts';
import { attachPicked, signShader, stripShader } from '../edits';
import { containerName, download } from '../save';
import { closeShaders } from '../shaders';
import { type Shader, showTab, state, type Tab, tabs, update } from '../store';
import { Damage, isUnbuilt, PendingEdits, Unbuilt } from '../ui/caveats';
import { StageBadge } from '../ui/stage-badge';
import { Tabs } from '../ui/tabs';
import { Bindings } from '../views/bindings';
import { Buffers } from '../views/buffers';
import { Hex } from '../views/hex';
import { Listing } from '../views/listing';
import { Overview } from '../views/overview';
import { RootSignature } from '../views/root-signature';
import { Signatures } from '../views/signatures';
import { Json, Sources } from '../views/texts';
import { Yaml } from '../views/yaml';

/** The key of each tab. */
export const tabKeys = '1234567890';

const views: Record<Tab, (props: { shader: Shader }) => JSX.Element> = {
  Overview,
  Bindings,
  Signatures,
  Buffers,
  'Root signature': RootSignature,
  Listing,
  Sources,
  JSON: Json,
  Hex: ({ shader }) => <Hex bytes={shader.bytes} start={state.offset} />,
  YAML: Yaml,
};

/** Each way to strip, with the word that its result gets in its name. */
const strips: [label: string, word: string, options: StripOptions][] = [
  ['Debug data', 'no-debug', { debug: true }],
  ['Reflection', 'no-reflection', { reflection: true }],
  ['Root signature', 'no-rootsig', { rootSignature: true }],
  ['Private data', 'no-private', { private: true }],
  ['Debug, reflection and private data', 'stripped', { debug: true, reflection: true, private: true }],
];

function downloadShader(shader: Shader): void {
  download(containerName(shader.name), shader.bytes);
  shader.isUnsaved = false;
  update();
}

function Actions({ shader }: { shader: Shader }): JSX.Element {
  const { original } = shader;
  return (
    <>
      {original && state.shaders.includes(original) && (
        <button type="button" onClick={() => update({ page: 'Diff', ticked: [original, shader] })}>
          Diff with the original
        </button>
      )}
      <button type="button" onClick={() => signShader(shader)}>
        Sign
      </button>
      <button type="button" popovertarget="strip">
        Strip…
      </button>
      <div id="strip" class="menu" popover="auto">
        {strips.map(([label, word, options]) => (
          <button type="button" popovertarget="strip" onClick={() => stripShader(shader, word, options)}>
            {label}
          </button>
        ))}
      </div>
      <button type="button" onClick={() => attachPicked(shader)}>
        Attach root signature…
      </button>
      <button type="button" onClick={() => downloadShader(shader)}>
        Download
      </button>
    </>
  );
}

export function ShaderPage({ shader }: { shader: Shader }): JSX.Element {
  const { tab } = state;
  const View = isUnbuilt(shader) && tab !== 'YAML' ? Unbuilt : views[tab];
  const shown = tab === 'YAML' || (tab === 'Listing' && !state.showsCompilerListing) ? shader.drafts[tab] : undefined;
  // The actions take the shader's bytes, which lack an edit that is still in an editor.
  const canAct = !isUnbuilt(shader) && editedDrafts(shader).length === 0;
  return (
    <>
      <div class="toolbar title">
        <div class="row grow">
          <StageBadge {...shader.summary} />
          <h1>{shader.label}</h1>
        </div>
        <div class="row actions">
          <fieldset disabled={!canAct}>
            <Actions shader={shader} />
          </fieldset>
          <button type="button" onClick={() => closeShaders([shader])}>
            Close
          </button>
        </div>
      </div>
      <Tabs label="Views of the shader" names={tabs} current={tab} keys={tabKeys} onSelect={showTab} />
      <div class="column fill" role="tabpanel" aria-label={tab}>
        <PendingEdits shader={shader} shown={shown} />
        {tab !== 'Overview' && tab !== 'YAML' && <Damage shader={shader} />}
        <View key={shader.id} shader={shader} />
      </div>
    </>
  );
}
