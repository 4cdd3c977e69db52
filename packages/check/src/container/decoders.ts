import { type Part, signaturePartNames } from '@dxcontainer/format';
import {
  holdsModule,
  readCompilerVersion,
  readDebugName,
  readFeatures,
  readInterfaces,
  readProgram,
  readRawPsv,
  readResourceDefinitions,
  readRootSignature,
  readRuntimeData,
  readShaderHash,
  readSignature,
  readStatistics,
} from '@dxcontainer/reader';
import { visitSm5Instructions } from '@dxcontainer/sm5';

/** Reads a part, and throws where it is damaged. */
export type PartDecoder = (part: Part, stage: number | undefined) => unknown;

const readTokens: PartDecoder = (part) =>
  visitSm5Instructions(part, ({ name, offset, size }) => part.trace?.({ label: name, offset, size }));

/** The parts that Direct3D or its reflection reads. Each may be in a container only once. */
export const partDecoders: ReadonlyMap<string, PartDecoder> = new Map<string, PartDecoder>([
  ['DXIL', readProgram],
  ['ILDB', readProgram],
  ['SHDR', readTokens],
  ['SHEX', readTokens],
  ['STAT', (part) => (holdsModule(part) ? readProgram(part) : readStatistics(part))],
  ['PSV0', (part, stage) => readRawPsv(part, { stage })],
  ['SFI0', readFeatures],
  ['HASH', readShaderHash],
  ['ILDN', readDebugName],
  ['VERS', readCompilerVersion],
  ['RTS0', readRootSignature],
  ['RDAT', readRuntimeData],
  ['RDEF', readResourceDefinitions],
  ['IFCE', readInterfaces],
  ...Object.values(signaturePartNames).flatMap((names) =>
    names.map((name): [string, PartDecoder] => [name, readSignature]),
  ),
]);
