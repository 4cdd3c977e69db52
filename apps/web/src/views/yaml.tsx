import type { EditorState } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Editor, useDocument } from '../code/code';
import { setFaults } from '../code/marks';
import { createEditorState } from '../code/setup';
import type { StyledText } from '../code/styled-text';
import { openEdited } from '../open';
import { containerName, download } from '../save';
import { report, type Shader, update } from '../store';
import { Findings } from '../ui/findings';
import { printSize } from '../ui/format';
import { Panel, Pending } from '../ui/panel';
import { run } from '../worker/client';
import type { Reply } from '../worker/faults';
import type { ResultOf } from '../worker/protocol';

/** Milliseconds without a key after which the text is built. */
const typingPause = 120;

const originOf = ({ bytes, yaml }: Shader): { bytes: Uint8Array; yaml?: Uint8Array } => ({ bytes, yaml });

function startDraft(shader: Shader, doc: EditorState['doc']): EditorState {
  const onEdit = (draft: EditorState): void => {
    Object.assign(shader, { draft, isUnsaved: true });
    update({});
  };
  shader.draft = createEditorState(doc, { label: 'YAML', style: 'yaml', onEdit });
  return shader.draft;
}

function DraftEditor({ shader, initial }: { shader: Shader; initial: EditorState }): JSX.Element {
  const [view, setView] = useState<EditorView>();
  const [signs, setSigns] = useState(true);
  const [{ value, faults }, setBuilt] = useState<Partial<Reply<ResultOf<'buildYaml'>>>>({});
  const { doc } = shader.draft ?? initial;
  const build = (signal?: AbortSignal): Promise<Reply<ResultOf<'buildYaml'>>> =>
    run('buildYaml', [doc.toString(), originOf(shader), signs], signal);

  useEffect(() => {
    const controller = new AbortController();
    const timer = setTimeout(async () => {
      const reply = await build(controller.signal);
      setBuilt(reply);
      if (view?.state.doc === doc) view.dispatch({ effects: setFaults.of(reply.faults ?? []) });
    }, typingPause);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [doc, signs, view]);

  const save = (name: string, content: Uint8Array): void => {
    download(name, content);
    shader.isUnsaved = shader.draft?.doc !== doc;
    update({});
  };

  // The last result may be older than the text, so an action builds again.
  const withResult = (use: (bytes: Uint8Array) => void) => async (): Promise<void> => {
    const reply = await build();
    if (reply.faults) report('The YAML has errors.', reply.faults);
    else use(reply.value.bytes);
  };

  const saveText = async (): Promise<void> => {
    const reply = await run('unfoldYaml', [doc.toString(), originOf(shader)]);
    if (reply.faults) report('The YAML was not saved.', reply.faults);
    else save(`${shader.name}.yaml`, reply.value.text);
  };

  return (
    <>
      <Editor initial={initial} onView={setView}>
        <button type="button" class="primary" onClick={withResult((bytes) => save(containerName(shader.name), bytes))}>
          Download result
        </button>
        <button type="button" onClick={withResult((bytes) => openEdited(shader, 'edited', bytes, []))}>
          Open result
        </button>
        <button type="button" onClick={saveText}>
          Save YAML
        </button>
        <label>
          <input type="checkbox" checked={signs} onChange={() => setSigns(!signs)} /> Sign the result
        </label>
      </Editor>
      <Panel class="footer tall">
        <div role="status">
          {value && (
            <p class="finding fine">
              Builds to {printSize(value.bytes.length)}
              {value.isSame && ', the same bytes as the original'}.
            </p>
          )}
          <Findings
            items={
              faults ?? [
                ...(value?.notices.map((message) => ({ message, severity: 'note' as const })) ?? []),
                ...(value?.findings ?? []),
              ]
            }
            view={view}
          />
        </div>
      </Panel>
    </>
  );
}

/** The YAML editor. The draft stays with its shader, whatever is shown in between. */
export function Yaml({ shader }: { shader: Shader }): JSX.Element {
  const [{ value, faults }, setPrinted] = useState<Partial<Reply<StyledText>>>({});
  useLayoutEffect(() => {
    const controller = new AbortController();
    if (!shader.draft) run('printYaml', [originOf(shader)], controller.signal).then(setPrinted);
    return () => controller.abort();
  }, []);
  const ready = useDocument(value);
  const initial = useMemo(() => shader.draft ?? (ready && startDraft(shader, ready.doc)), [ready]);
  return initial ? <DraftEditor shader={shader} initial={initial} /> : <Pending faults={faults} />;
}
