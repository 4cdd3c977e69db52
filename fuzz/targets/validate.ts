import { readPartModule } from '@dxcontainer/dxil';
import { findPart, readContainer } from '@dxcontainer/reader';
import { validateModule } from '@dxcontainer/validate';
import type { Seeds, Target } from '../target';

function validate(bytes: Uint8Array): void {
  const part = findPart(readContainer(bytes), 'DXIL');
  if (part === undefined) return;
  const module = readPartModule(part);
  try {
    validateModule(module);
  } catch (error) {
    // Other steps may throw a DxError, but a module that could be read must give violations instead.
    throw new Error(`validation threw: ${error instanceof Error ? error.stack : error}`);
  }
}

export function createTargets(seeds: Seeds): Target[] {
  return [seeds.ofParts('validation', /^DXIL$/, [validate])];
}
