import { deriveParts } from '@dxcontainer/dxil';
import { type Part, ShaderKind, unlessDamaged } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { findPart } from '@dxcontainer/reader';
import type { ShaderView } from '@dxcontainer/reflect';

/** The bytes of SFI0, the signatures and PSV0 as they follow from a module, by the part's name. */
export type DerivedParts = ReadonlyMap<string, Uint8Array>;

/** The parts that follow from a shader's module. None for a library, or where they cannot be derived. */
export function tryDeriveParts(view: ShaderView): DerivedParts {
  const program = view.parts.length > 1 ? findPart(view, 'DXIL') : undefined;
  const dxil = program && unlessDamaged(() => view.module(program).dxil);
  const parts = dxil && dxil.stage !== ShaderKind.Library ? unlessDamaged(() => deriveParts(dxil)) : undefined;
  return new Map(parts?.map(({ name, data }) => [name, data]));
}

/** Whether a part is byte for byte the derived one, as nearly all are. */
export function isAsDerived({ name, data }: Part, derived: DerivedParts): boolean {
  const expected = derived.get(name);
  return expected !== undefined && equalBytes(data, expected);
}
