import { type Body, type Module, readBody, readModule } from '@dxcontainer/bitcode';
import { type Analysis, analyse, type DxilModule, readDxil } from '@dxcontainer/dxil';
import type { Part, RuntimeData } from '@dxcontainer/format';
import { computeShaderHash } from '@dxcontainer/hash';
import { openShader, readBitcode, readRuntimeData, type Shader } from '@dxcontainer/reader';

/** A part's module, with what its metadata says. */
export interface PartModule {
  part: Part;
  module: Module;
  dxil: DxilModule;
}

/** What has been decoded of one part. */
interface Decoded {
  module?: Module;
  described?: PartModule;
  bodies?: Body[];
  analysis?: Analysis;
  hash?: Uint8Array;
  runtimeData?: RuntimeData;
}

/**
 * The parts of a shader, which remember what was decoded from them. Give one view to several calls, and no module is
 * read twice. `viewShader` makes one. Each method throws where its part is damaged.
 */
export class ShaderView {
  private readonly known: Map<Part, Decoded>;

  /** A view of some of another's parts shares what either decodes. */
  constructor(
    readonly parts: Part[],
    shared?: ShaderView,
  ) {
    this.known = shared?.known ?? new Map();
  }

  private remember<Key extends keyof Decoded>(
    part: Part,
    key: Key,
    read: () => Required<Decoded>[Key],
  ): Required<Decoded>[Key] {
    const decoded = this.known.get(part) ?? {};
    this.known.set(part, decoded);
    decoded[key] ??= read();
    return decoded[key] as Required<Decoded>[Key];
  }

  /** The LLVM module of a DXIL, ILDB or STAT part, whatever its metadata says. */
  bitcode(part: Part): Module {
    return this.remember(part, 'module', () => {
      const { bitcode, offset } = readBitcode(part);
      return readModule(bitcode, { part: part.name, offset });
    });
  }

  /** The same module, with what its metadata says. No function body is decoded. */
  module(part: Part): PartModule {
    const module = this.bitcode(part);
    return this.remember(part, 'described', () => ({ part, module, dxil: readDxil(module) }));
  }

  /** The code of each function that the module defines. */
  bodies(part: Part): Body[] {
    const module = this.bitcode(part);
    return this.remember(part, 'bodies', () => module.functions.flatMap((target) => readBody(module, target) ?? []));
  }

  /** The same code, with its calls of DXIL's operations. */
  analysis(part: Part): Analysis {
    const { module, dxil } = this.module(part);
    return this.remember(part, 'analysis', () => analyse(module, dxil, this.bodies(part)));
  }

  /** Takes the analysis of a part's module from a caller that already has it. */
  adopt(part: Part, analysis: Analysis): this {
    const { module, dxil, functions } = analysis;
    const bodies = Array.from(functions.values(), ({ body }) => body);
    this.known.set(part, { module, described: { part, module, dxil }, bodies, analysis });
    return this;
  }

  /** The tables of an RDAT part. */
  runtimeData(part: Part): RuntimeData {
    return this.remember(part, 'runtimeData', () => readRuntimeData(part));
  }

  /** The MD5 of the bitcode. */
  hash(part: Part): Uint8Array {
    return this.remember(part, 'hash', () => computeShaderHash(readBitcode(part).bitcode));
  }
}

/** Opens a container, a bare part or bitcode as a view. A view comes back as it is. */
export function viewShader(shader: Shader): ShaderView {
  return shader instanceof ShaderView ? shader : new ShaderView(openShader(shader).parts);
}
