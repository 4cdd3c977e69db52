import { type Body, type Module, readBody, readModule } from '@dxcontainer/bitcode';
import { type DxilModule, readDxil } from '@dxcontainer/dxil';
import type { Part } from '@dxcontainer/format';
import { openShader, readBitcode, type Shader } from '@dxcontainer/reader';

/** A part's module, with what its metadata says. */
export interface PartModule {
  part: Part;
  module: Module;
  dxil: DxilModule;
}

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, read: () => Value): Value {
  if (!known.has(key)) known.set(key, read());
  return known.get(key) as Value;
}

/**
 * The parts of a shader, which remember what was decoded from them. Give one view to several calls, and no module is
 * read twice. `viewShader` makes one.
 */
export class ShaderView {
  private readonly modules: Map<Part, Module>;
  private readonly described: Map<Part, PartModule>;
  private readonly code: Map<Part, Body[]>;

  /** A view of some of another's parts shares what either decodes. */
  constructor(
    readonly parts: Part[],
    shared?: ShaderView,
  ) {
    this.modules = shared?.modules ?? new Map();
    this.described = shared?.described ?? new Map();
    this.code = shared?.code ?? new Map();
  }

  /** The LLVM module of a DXIL, ILDB or STAT part, whatever its metadata says. */
  bitcode(part: Part): Module {
    return remembered(this.modules, part, () => {
      const { bitcode, offset } = readBitcode(part);
      return readModule(bitcode, { part: part.name, offset });
    });
  }

  /** The same module, with what its metadata says. No function body is decoded. */
  module(part: Part): PartModule {
    const module = this.bitcode(part);
    return remembered(this.described, part, () => ({ part, module, dxil: readDxil(module) }));
  }

  /** The code of each function that the module defines. */
  bodies(part: Part): Body[] {
    const module = this.bitcode(part);
    return remembered(this.code, part, () => module.functions.flatMap((target) => readBody(module, target) ?? []));
  }
}

/** Opens a container, a bare part or bitcode as a view. A view comes back as it is. */
export function viewShader(shader: Shader): ShaderView {
  return shader instanceof ShaderView ? shader : new ShaderView(openShader(shader).parts);
}
