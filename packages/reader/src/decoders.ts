import { type Part, signaturePartNames } from '@dxcontainer/format';
import { readCompilerVersion } from './parts/compiler-version';
import { readPdbInfo } from './parts/debug/pdb-info';
import { readSourceInfo } from './parts/debug/source-info';
import { readDebugName } from './parts/debug-name';
import { readFeatures } from './parts/features';
import { holdsModule, readProgram, readProgramVersion } from './parts/program';
import { readRawPsv } from './parts/psv';
import { readInterfaces } from './parts/reflection/interfaces';
import { readResourceDefinitions } from './parts/reflection/resource-definitions';
import { readRuntimeData } from './parts/reflection/runtime-data';
import { readStatistics } from './parts/reflection/statistics';
import { readRootSignature } from './parts/root-signature';
import { readShaderHash } from './parts/shader-hash';
import { readSignature } from './parts/signature';

/** Reads a part, and throws where it is damaged. The first version of PSV0 cannot be read without the program's stage. */
export type PartDecoder = (part: Part, stage: number | undefined) => unknown;

/**
 * The decoder of each known part, by name. For a program it reads only the headers: the code behind them is for the
 * packages `bitcode` and `sm5`.
 */
export const partDecoders: ReadonlyMap<string, PartDecoder> = new Map<string, PartDecoder>([
  ['DXIL', readProgram],
  ['ILDB', readProgram],
  ['SHDR', readProgramVersion],
  ['SHEX', readProgramVersion],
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
  ['SRCI', readSourceInfo],
  ['PDBI', readPdbInfo],
  ...Object.values(signaturePartNames).flatMap((names) =>
    names.map((name): [string, PartDecoder] => [name, readSignature]),
  ),
]);
