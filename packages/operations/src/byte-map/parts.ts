import {
  attempt,
  type ByteSpan,
  DxError,
  type Part,
  psvRuntimeInfo,
  psvStageRecords,
  sizeOf,
} from '@dxcontainer/format';
import { partDecoders } from '@dxcontainer/reader';
import { visitSm5Instructions } from '@dxcontainer/sm5';
import { type ByteNode, describeSpan } from './node';

/** Reads a part for the sake of its trace. Each instruction of an FXC program gets a span too. */
function decode(part: Part, stage: number | undefined): void {
  if (part.name !== 'SHDR' && part.name !== 'SHEX') partDecoders.get(part.name)?.(part, stage);
  else visitSm5Instructions(part, ({ name, offset, size }) => part.trace?.({ label: name, offset, size }));
}

/** Two fields of PSV0's runtime information are unions, whose record depends on the stage. */
function withStageFields(file: Uint8Array, info: ByteNode, stage: number): ByteNode {
  const [stageInfo, stageInfo1] = psvStageRecords(stage);
  const resolve = (field: ByteNode): ByteNode => {
    const layout = field.label === 'stageInfo' ? stageInfo : field.label === 'stageInfo1' ? stageInfo1 : undefined;
    if (layout === undefined) return field;
    const record = describeSpan(file, { ...field, size: sizeOf(layout), record: { layout, version: 0 } });
    return { ...field, children: record.children };
  };
  return { ...info, children: () => info.children?.().map(resolve) ?? [] };
}

/** What a part's decoder reads, in any order. Where the decoder gives up, a node of one byte says why. */
export function mapPart(file: Uint8Array, part: Part, stage: number | undefined): ByteNode[] {
  const nodes: ByteNode[] = [];
  const trace = (span: ByteSpan): void => {
    if (span.size === 0) return;
    const node = describeSpan(file, span);
    nodes.push(
      span.record?.layout === psvRuntimeInfo && stage !== undefined ? withStageFields(file, node, stage) : node,
    );
  };
  const failure = attempt(() => decode({ ...part, trace }, stage));
  if (!(failure instanceof DxError) || part.data.length === 0) return nodes;
  const offset = Math.min(failure.place.offset ?? part.offset, part.offset + part.data.length - 1);
  const holders = nodes.filter((node) => node.offset <= offset && offset < node.offset + node.size);
  for (const holder of holders) holder.problem = failure.reason;
  return holders.length > 0 ? nodes : [...nodes, { label: 'damaged', offset, size: 1, problem: failure.reason }];
}
