import { type Module, readModule } from '@dxcontainer/bitcode';
import { type DxilModule, readDxil, readPartModule } from '@dxcontainer/dxil';
import type { Part } from '@dxcontainer/format';
import { type Container, findPart, holdsModule, identify } from '@dxcontainer/reader';
import type { Guard } from '../source';

/** A part's module, with what its metadata says. No function body is decoded. */
export interface PartModule {
  part: Part;
  module: Module;
  dxil: DxilModule;
}

function readPart(part: Part): PartModule {
  const isBareBitcode = part.offset === 0 && identify(part.data) === 'bitcode';
  const module = isBareBitcode ? readModule(part.data) : readPartModule(part);
  return { part, module, dxil: readDxil(module) };
}

function bindSameRegisters(left: DxilModule, right: DxilModule): boolean {
  return (
    left.stage === right.stage &&
    left.resources.length === right.resources.length &&
    left.resources.every(({ type, space, lowerBound, count }, index) => {
      const other = right.resources[index];
      const isSameRange = space === other.space && lowerBound === other.lowerBound && count === other.count;
      return isSameRange && type.resourceClass === other.type.resourceClass;
    })
  );
}

/**
 * The module that runs, and the one that best describes it, which may be the same. STAT and ILDB are passed over when
 * they bind other registers than the code, as they do once the DXIL part has been replaced.
 */
export function readModules(
  container: Pick<Container, 'parts'>,
  guard: Guard,
): { running: PartModule; described: PartModule } | undefined {
  const read = (part: Part | undefined): PartModule | undefined => part && guard(() => readPart(part));
  const [code, debug, stat] = ['DXIL', 'ILDB', 'STAT'].map((name) => findPart(container, name));
  const running = read(code ?? debug);
  for (const part of [stat && holdsModule(stat) ? stat : undefined, code && debug]) {
    const described = read(part);
    if (described !== undefined && (running === undefined || bindSameRegisters(running.dxil, described.dxil))) {
      return { running: running ?? described, described };
    }
  }
  return running && { running, described: running };
}
