import type { JSX } from 'preact';
import { examples, openExample } from '../examples';
import { openPicked } from '../open';
import { Panel } from '../ui/panel';

export function Welcome(): JSX.Element {
  return (
    <Panel class="fill welcome">
      <div class="drop">
        <h1>Drop a compiled shader here</h1>
        <p class="muted">DXIL, DXBC, a PDB or a whole folder. Or paste a C array, base64, hex or YAML.</p>
        <button type="button" class="primary" onClick={() => openPicked()}>
          Choose files
        </button>
        <p class="muted">Nothing is uploaded: everything runs in this tab.</p>
      </div>
      <h2>Or try an example</h2>
      <div class="columns">
        {Object.entries(examples).map(([key, [title, text]]) => (
          <button type="button" class="example" onClick={() => openExample(key)}>
            <b>{title}</b> <span class="muted">{text}</span>
          </button>
        ))}
      </div>
    </Panel>
  );
}
