import { readCode } from '@dxcontainer/dxil';
import {
  expectBytes,
  expectText,
  lastRegister,
  type Part,
  registerLetterOf,
  unbounded,
  unlessDamaged,
} from '@dxcontainer/format';
import { printHex } from '@dxcontainer/format/bytes';
import { computeShaderHash, digestState } from '@dxcontainer/hash';
import {
  type Container,
  findPart,
  findProgramPart,
  readBitcode,
  readContainer,
  readFeatures,
  readProgramVersion,
  readShaderHash,
  wrapBarePart,
} from '@dxcontainer/reader';
import {
  featureNames,
  identifyProgramless,
  type Outline,
  type Resource,
  reflectOutline,
  ShaderView,
  stageName,
} from '@dxcontainer/reflect';
import { visitSm5Instructions } from '@dxcontainer/sm5';
import CRC32 from 'crc-32';
import { matchShader, type ShaderFilter } from './filter';
import type { Searchable, SearchableBinding, ShaderRow } from './row';

const isFxc = ({ name }: Part): boolean => name.startsWith('SH');

/** In a container, the headers of the parts say it all, so no module is read. */
function describeProgram(view: ShaderView, program: Part): Partial<ShaderRow> {
  const code = isFxc(program) ? program.data : readBitcode(program).bitcode;
  const codeHash = printHex(computeShaderHash(code));
  if (program.offset === 0 || program.name === 'ILDB') {
    const { stage, shaderModel, format, features = [] } = reflectOutline(view).outline;
    return stage === undefined ? { kind: 'damaged' } : { stage, shaderModel, format, features, codeHash };
  }
  const { shaderKind, majorVersion, minorVersion } = readProgramVersion(program);
  const sfi0 = findPart(view, 'SFI0');
  return {
    stage: stageName(shaderKind),
    shaderModel: `${majorVersion}.${minorVersion === 15 ? 'x' : minorVersion}`,
    format: isFxc(program) ? 'dxbc' : 'dxil',
    features: featureNames(sfi0 === undefined ? 0n : readFeatures(sfi0)),
    codeHash,
  };
}

function readRow(name: string, bytes: Uint8Array, view: ShaderView, container?: Container): ShaderRow {
  const [program, hash] = [findProgramPart(view), findPart(view, 'HASH')];
  const state = container && digestState(bytes);
  const facts = program && (unlessDamaged(() => describeProgram(view, program)) ?? { kind: 'damaged' as const });
  const isDamaged = container === undefined ? view.parts.length === 0 : container.problems.length > 0;
  return {
    name,
    kind: isDamaged ? 'damaged' : (facts?.kind ?? (program ? 'shader' : identifyProgramless(view))),
    stage: facts?.stage,
    shaderModel: facts?.shaderModel,
    format: facts?.format,
    size: bytes.length,
    digestState: state,
    features: facts?.features ?? [],
    digest: container && (state === 'signed' || state === 'stale') ? printHex(container.header.digest) : undefined,
    shaderHash: hash && unlessDamaged(() => printHex(readShaderHash(hash).digest)),
    codeHash: facts?.codeHash,
    crc32: `0x${(CRC32.buf(bytes) >>> 0).toString(16).toUpperCase().padStart(8, '0')}`,
  };
}

function bindingOf({ name, class: resourceClass, space, register, count }: Resource): SearchableBinding {
  const last = register === null ? null : lastRegister(register, count || unbounded);
  return { name, letter: registerLetterOf(resourceClass), space, first: register, last };
}

function readOperations(view: ShaderView): string[] {
  const program = findProgramPart(view);
  if (program === undefined) return [];
  const names = new Set<string>();
  if (isFxc(program)) visitSm5Instructions(program, ({ name }) => names.add(name));
  else for (const body of view.bodies(program)) for (const call of readCode(body).calls) names.add(call.operation.name);
  return [...names].sort();
}

/** A shader whose bindings and code are read only if a filter asks for them. */
function openSearchable(name: string, bytes: Uint8Array): Searchable {
  expectText(name, 'name');
  expectBytes(bytes, 'bytes');
  const bare = wrapBarePart(bytes);
  const container = bare === undefined ? unlessDamaged(() => readContainer(bytes)) : undefined;
  const view = new ShaderView((bare ?? container)?.parts ?? []);
  let outline: Partial<Outline> | undefined;
  let operations: string[] | undefined;
  const outlined = (): Partial<Outline> => {
    outline ??= reflectOutline(view).outline;
    return outline;
  };
  return {
    row: readRow(name, bytes, view, container),
    get bindings() {
      return outlined().resources?.map(bindingOf) ?? [];
    },
    get functions() {
      const { entryPoint, functions = [] } = outlined();
      return entryPoint ? [entryPoint] : functions.map((exported) => exported.name);
    },
    get operations() {
      operations ??= unlessDamaged(() => readOperations(view)) ?? [];
      return operations;
    },
  };
}

/**
 * Reads all that a filter can ask about a shader, as plain data. Keep it to run many filters through `matchShader`
 * without the shader's bytes. A damaged file gives what can be read of it.
 */
export function readSearchable(name: string, bytes: Uint8Array): Searchable {
  return { ...openSearchable(name, bytes) };
}

/**
 * A shader's row in a list: what it is, and its identities. With a filter, undefined for a shader that does not match.
 * It decodes only what the filter asks about, and a damaged file is a row too.
 *
 * ```ts
 * const row = listShader('blur.dxil', bytes, parseShaderFilter('stage=compute op=WaveActiveOp'));
 * ```
 */
export function listShader(name: string, bytes: Uint8Array, filter?: ShaderFilter): ShaderRow | undefined {
  const shader = openSearchable(name, bytes);
  if (filter === undefined) return shader.row;
  const matched = matchShader(filter, shader);
  return matched && { ...shader.row, matched };
}
