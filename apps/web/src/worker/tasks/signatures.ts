import { checkPipeline, type PipelineInput, type StageReport, verdictWords } from '@dxcontainer/check';
import { confirmLinkAdvice, summarise } from '@dxcontainer/operations';
import { type Parameter, printElementType, printLocation, printSemantic, type Signatures } from '@dxcontainer/reflect';

/** A signature's element with its spellings. */
export interface Element extends Parameter {
  name: string;
  type: string;
  /** As `1.xy`, or `-` without a register. */
  location: string;
}

function spell(element: Parameter): Element {
  return {
    ...element,
    name: printSemantic(element),
    type: printElementType(element),
    location: printLocation(element),
  };
}

const titles: Record<keyof Signatures, string> = {
  inputs: 'Inputs',
  outputs: 'Outputs',
  patchConstants: 'Patch constants',
  primitiveOutputs: 'Primitive outputs',
};

interface SignatureView {
  title: string;
  /** Which request of `remap` renames its semantics, if one does. */
  side?: 'input' | 'output';
  elements: Element[];
}

/** Each signature that has elements: the shader's own, and those of a library's functions. */
export function listSignatures(bytes: Uint8Array): SignatureView[] {
  const summary = summarise(bytes);
  return [summary, ...(summary.functions ?? [])].flatMap((owner) =>
    (Object.keys(titles) as (keyof Signatures)[]).flatMap((key): SignatureView[] => {
      const title = titles[key] + ('name' in owner ? ` of ${owner.name}` : '');
      const isInput = key === 'inputs' || (key === 'patchConstants' && summary.stage === 'domain');
      const side = 'name' in owner ? undefined : isInput ? 'input' : 'output';
      return owner[key]?.length ? [{ title, side, elements: owner[key].map(spell) }] : [];
    }),
  );
}

export interface LinkView {
  from: string;
  to: string;
  rows: { output?: Element; input?: Element; verdict: string; tone: string }[];
}

/** The pipeline check, in the order of the stages. */
export function linkShaders(inputs: PipelineInput[]): (Omit<StageReport, 'links'> & { links: LinkView[] })[] {
  return confirmLinkAdvice(inputs, checkPipeline(inputs)).map((report) => ({
    ...report,
    links: report.links.map(({ from, to, signature, rows }) => ({
      from: `${from} ${signature === 'inputs' ? 'outputs' : 'patch constants'}`,
      to: `${to} ${titles[signature].toLowerCase()}`,
      rows: rows.map(({ output, input, verdict, finding }) => ({
        output: output && spell(output),
        input: input && spell(input),
        verdict: verdictWords[verdict],
        tone: finding?.severity ?? (input ? 'fine' : 'note'),
      })),
    })),
  }));
}
