import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { openPicked, stopWork } from '../open';
import { Diff } from '../pages/diff';
import { ShaderTable } from '../pages/list';
import { Pipeline } from '../pages/pipeline';
import { Playground } from '../pages/playground';
import { ShaderPage } from '../pages/shader';
import { Welcome } from '../pages/welcome';
import { pages, state, subscribe, update } from '../store';
import { isUnbuilt, Unbuilt } from '../ui/caveats';
import { Findings } from '../ui/findings';
import { Tabs } from '../ui/tabs';
import { KeyList } from './keys';
import { QuestionDialog } from './question';
import { Sidebar } from './sidebar';
import { toggleTheme } from './theme';

function Page(): JSX.Element {
  const { page, current, ticked } = state;
  if (page === 'Playground') return <Playground />;
  if (current === undefined) return <Welcome />;
  if (page === 'Shader') return <ShaderPage shader={current} />;
  if (page === 'List') return <ShaderTable />;
  if (page === 'Diff' ? ticked.length !== 2 : ticked.length === 0) {
    return (
      <h1 class="empty">Tick {page === 'Diff' ? 'exactly two shaders' : 'the stages of one pipeline'} in the list.</h1>
    );
  }
  const unbuilt = ticked.find(isUnbuilt);
  if (unbuilt) return <Unbuilt shader={unbuilt} />;
  const key = ticked.map(({ id }) => id).join();
  return page === 'Diff' ? (
    <Diff key={key} before={ticked[0]} after={ticked[1]} />
  ) : (
    <Pipeline key={key} shaders={ticked} />
  );
}

function Notice(): JSX.Element {
  const { notice, progress, isBusy } = state;
  return (
    <div role="status">
      {notice && (
        <div class={`notice row ${notice.isError ? 'error' : 'fine'}`}>
          <div class="fill">
            <p>{notice.title}</p>
            <Findings items={notice.items} />
          </div>
          <button type="button" onClick={() => update({ notice: undefined })}>
            Dismiss
          </button>
        </div>
      )}
      {(progress || isBusy) && (
        <div class="progress row">
          {progress ?? 'Working'}…
          <button type="button" onClick={stopWork}>
            Stop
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
        <Tabs label="Pages" names={pages} current={state.page} keys="slpdr" onSelect={(page) => update({ page })} />
        <span class="fill" />
        <button type="button" onClick={() => openPicked()}>
          Open files
        </button>
        <button type="button" class="not-on-phones" onClick={() => openPicked(true)}>
          Open folder
        </button>
        <button type="button" onClick={toggleTheme}>
          Theme
        </button>
        <button type="button" class="not-on-phones" popovertarget="keys">
          Keys
        </button>
        <KeyList />
      </header>
      <div class="split frame">
        {state.shaders.length > 0 && <Sidebar />}
        <main class="column fill">
          <Page />
          <Notice />
        </main>
      </div>
      {state.question && <QuestionDialog {...state.question} />}
    </>
  );
}
