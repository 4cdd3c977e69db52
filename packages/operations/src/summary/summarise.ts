import {
  attempt,
  type Diagnostic,
  DxError,
  type ErrorCode,
  expectBytes,
  type Part,
  partDescriptions,
  printEnum,
  RootSignatureVersion,
} from '@dxcontainer/format';
import { printHex } from '@dxcontainer/format/bytes';
import { type DigestState, digestState } from '@dxcontainer/hash';
import {
  findPart,
  readContainer,
  readDebugName,
  readRawPsv,
  readRootSignature,
  readShaderHash,
  stageOf,
  wrapBarePart,
} from '@dxcontainer/reader';
import { identifyProgramless, type Outline, type Programless, reflectOutline } from '@dxcontainer/reflect';

/** What a container is and holds. It has the fields of `Outline` when it holds a shader. It is plain JSON data. */
export interface Summary extends Partial<Outline> {
  kind: 'shader' | Programless;
  size: number;
  /** A bare part has no digest. */
  digest?: DigestState;
  /** The offset is that of the part's data. */
  parts: { name: string; offset: number; size: number; description?: string }[];
  shaderHash?: string;
  debugName?: string;
  rootSignature?: { version: string; parameters: number; staticSamplers: number };
  /** Where the file is damaged. All else is what could be read in spite of that. */
  problems: Diagnostic<ErrorCode>[];
}

function summariseRootSignature(part: Part): Summary['rootSignature'] {
  const { version, parameters, staticSamplers } = readRootSignature(part);
  return {
    version: printEnum(RootSignatureVersion, version),
    parameters: parameters.length,
    staticSamplers: staticSamplers.length,
  };
}

/**
 * Describes any container or bare part as far as it can be read: what it is, its parts, its digest and its interface.
 * Damage to a part goes to `problems`, and the other parts still speak.
 *
 * ```ts
 * console.log(printSummary(summarise(readFileSync('shader.dxil'))));
 * ```
 *
 * @throws DxError only for a file without a readable header.
 */
export function summarise(bytes: Uint8Array): Summary {
  expectBytes(bytes, 'bytes');
  const bare = wrapBarePart(bytes);
  const container = bare === undefined ? readContainer(bytes) : { ...bare, problems: [] };
  const { outline, problems: inParts } = reflectOutline(container);
  const problems = [...container.problems, ...inParts];
  const read = <T>(name: string, reader: (part: Part) => T): T | undefined => {
    const part = findPart(container, name);
    const result = part && attempt(() => reader(part));
    if (!(result instanceof DxError)) return result;
    problems.push(result);
    return undefined;
  };
  // An outline has no use for PSV0 beside a module, but Direct3D refuses a shader in which it is damaged.
  if (outline.source !== undefined && outline.source !== 'PSV0')
    read('PSV0', (part) => readRawPsv(part, { stage: stageOf(container) }));
  return {
    kind: outline.stage === undefined ? identifyProgramless(container) : 'shader',
    size: bytes.length,
    digest: bare === undefined ? digestState(bytes) : undefined,
    shaderHash: read('HASH', (part) => printHex(readShaderHash(part).digest)),
    debugName: read('ILDN', readDebugName)?.name,
    rootSignature: read('RTS0', summariseRootSignature),
    parts: container.parts.map(({ name, offset, data }) => ({
      name,
      offset,
      size: data.length,
      description: partDescriptions[name],
    })),
    ...outline,
    problems: problems.map(({ code, message, place }) => ({ code, severity: 'error', message, ...place })),
  };
}
