import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { openPicked } from '../open';
import { Diff } from '../pages/diff';
import { Pipeline } from '../pages/pipeline';
import { Playground } from '../pages/playground';
import { ShaderPage } from '../pages/shader';
import { Welcome } from '../pages/welcome';
import { pages, state, subscribe, update } from '../store';
import { Paged } from '../ui/paged';
import { Tabs } from '../ui/tabs';
import { stopTask } from '../worker/client';
import { KeyList } from './keys';
import { Sidebar } from './sidebar';
import { toggleTheme } from './theme';

function Page(): JSX.Element {
  const { page, current, ticked } = state;
  const key = ticked.map(({ id }) => id).join();
  if (page === 'Playground') return <Playground />;
  if (current === undefined) return <Welcome />;
  if (page === 'Shader') return <ShaderPage shader={current} />;
  if (page === 'Pipeline' && ticked.length > 0) return <Pipeline key={key} shaders={ticked} />;
  if (page === 'Diff' && ticked.length === 2) return <Diff key={key} before={ticked[0]} after={ticked[1]} />;
  return (
    <h1 class="empty">Tick {page === 'Diff' ? 'exactly two shaders' : 'the stages of one pipeline'} in the list.</h1>
  );
}

function Notice(): JSX.Element {
  const { notice } = state;
  return (
    <div role="status">
      {notice?.lines[0] && (
        <div class={`notice row ${notice.isError ? 'error' : 'fine'}`}>
          <div class="fill">
            <Paged items={notice.lines}>{(line) => <p>{line}</p>}</Paged>
          </div>
          <button type="button" onClick={() => update({ notice: undefined })}>
            Dismiss
          </button>
        </div>
      )}
    </div>
  );
}

export function App(): JSX.Element {
  const [, redraw] = useState({});
  useLayoutEffect(() => subscribe(() => redraw({})), []);
  return (
    <>
      <header class="toolbar">
        <b class="brand">dxcontainer</b>
        <Tabs label="Pages" names={pages} current={state.page} keys="spdr" onSelect={(page) => update({ page })} />
        <span class="fill" />
        {state.isBusy && (
          <button type="button" onClick={stopTask}>
            Working… Stop
          </button>
        )}
        <button type="button" onClick={() => openPicked()}>
          Open files
        </button>
        <button type="button" onClick={() => openPicked(true)}>
          Open folder
        </button>
        <button type="button" onClick={toggleTheme}>
          Theme
        </button>
        <button type="button" popovertarget="keys">
          Keys
        </button>
        <KeyList />
      </header>
      <div class="split">
        {state.shaders.length > 0 && <Sidebar />}
        <main class="column fill">
          <Page />
          <Notice />
        </main>
      </div>
    </>
  );
}
