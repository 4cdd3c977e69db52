import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useDocument } from '../code/code';
import { Editor } from '../code/editor';
import { checkDraft, downloadResult, isSourceOf, openDraftResult, saveDraft, startDraft } from '../drafts';
import type { Draft, DraftKind, Shader } from '../store';
import { Findings } from '../ui/findings';
import { printSize } from '../ui/format';
import { Panel } from '../ui/panel';
import { run } from '../worker/client';
import type { Fault, Reply } from '../worker/faults';
import type { SentText } from '../worker/sent-text';

/** A shader's draft of one kind. The first time, its text is printed, which may fail. */
export function useDraft(shader: Shader, kind: DraftKind): { draft?: Draft; faults?: Fault[] } {
  const draft = shader.drafts[kind];
  const [printed, setPrinted] = useState<Reply<SentText>>();
  const ready = useDocument(printed?.value);
  useLayoutEffect(() => {
    if (draft) return void checkDraft(shader, draft);
    const controller = new AbortController();
    const { bytes, yaml } = shader;
    run(kind === 'YAML' ? 'printYaml' : 'printExactListing', [bytes, yaml], controller.signal).then(setPrinted);
    return () => controller.abort();
  }, [draft]);
  useLayoutEffect(() => ready && startDraft(shader, kind, ready.doc, ready.source), [ready]);
  return { draft, faults: printed?.faults };
}

function Outcome({ shader, draft }: { shader: Shader; draft: Draft }): JSX.Element {
  const { value, faults } = draft.reply ?? {};
  const hasFindings = value?.notices.some(({ severity }) => severity !== 'note');
  return (
    <div role="status" aria-busy={draft.checking !== undefined}>
      {value && (
        <p class={`finding ${hasFindings ? 'warning' : 'fine'}`}>
          Builds to {printSize(value.container.length)}
          {value.isSame && !isSourceOf(shader, draft) && ', the same bytes as the original'}
          {hasFindings && ', but see below'}.
        </p>
      )}
      <Findings items={faults ?? value?.notices} text={draft.text} />
    </div>
  );
}

interface Props {
  shader: Shader;
  draft: Draft;
  /** More controls for the toolbar. */
  children?: ComponentChildren;
}

/** An editor of a shader's text, which is built and checked as it is typed. */
export function DraftEditor({ shader, draft, children }: Props): JSX.Element {
  return (
    <>
      <Editor text={draft.text}>
        <button type="button" class="primary" onClick={() => downloadResult(shader, draft)}>
          Download result
        </button>
        <button type="button" onClick={() => openDraftResult(shader, draft)}>
          Open result
        </button>
        <button type="button" onClick={() => saveDraft(shader, draft)}>
          Save {draft.kind === 'YAML' ? 'YAML' : 'listing'}
        </button>
        {children}
      </Editor>
      <Panel class="footer tall">
        <Outcome shader={shader} draft={draft} />
      </Panel>
    </>
  );
}
