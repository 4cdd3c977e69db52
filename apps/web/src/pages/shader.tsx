import type { StripOptions } from '@dxcontainer/operations';
import type { JSX } from 'preact';
import { attachRootSignature, signShader, stripShader } from '../edits';
import { containerName, download } from '../save';
import { closeShaders } from '../shaders';
import { type Shader, showTab, state, type Tab, tabs } from '../store';
import { StageBadge } from '../ui/stage-badge';
import { Tabs } from '../ui/tabs';
import { Bindings } from '../views/bindings';
import { Buffers } from '../views/buffers';
import { Hex } from '../views/hex';
import { Overview } from '../views/overview';
import { RootSignature } from '../views/root-signature';
import { Signatures } from '../views/signatures';
import { Json, Listing, Sources } from '../views/texts';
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
  Hex: ({ shader }) => <Hex bytes={shader.bytes} start={Number(state.target) || 0} />,
  YAML: Yaml,
};

const strippable: Record<string, StripOptions> = {
  'Debug data': { debug: true },
  Reflection: { reflection: true },
  'Root signature': { rootSignature: true },
  'Private data': { private: true },
  'Debug, reflection and private data': { debug: true, reflection: true, private: true },
};

function Actions({ shader }: { shader: Shader }): JSX.Element {
  return (
    <>
      <button type="button" onClick={() => signShader(shader)}>
        Sign
      </button>
      <button type="button" popovertarget="strip">
        Strip…
      </button>
      <div id="strip" class="menu" popover="auto">
        {Object.entries(strippable).map(([label, options]) => (
          <button type="button" popovertarget="strip" onClick={() => stripShader(shader, options)}>
            {label}
          </button>
        ))}
      </div>
      <button type="button" onClick={() => attachRootSignature(shader)}>
        Attach root signature…
      </button>
      <button type="button" onClick={() => download(containerName(shader.name), shader.bytes)}>
        Download
      </button>
    </>
  );
}

export function ShaderPage({ shader }: { shader: Shader }): JSX.Element {
  const View = views[state.tab];
  return (
    <>
      <div class="toolbar title">
        <StageBadge {...shader} />
        <h1 class="fill clip">{shader.name}</h1>
        {/* These act on the file as it was opened, so they would mislead beside a draft. */}
        {shader.bytes.length > 0 && state.tab !== 'YAML' && <Actions shader={shader} />}
        <button type="button" onClick={() => closeShaders([shader])}>
          Close
        </button>
      </div>
      <Tabs label="Views of the shader" names={tabs} current={state.tab} keys={tabKeys} onSelect={showTab} />
      <div class="column fill" role="tabpanel" aria-label={state.tab}>
        <View key={shader.id} shader={shader} />
      </div>
    </>
  );
}
