import { type RdatSubobject, ShaderKind } from '@dxcontainer/format';
import { hasShaderFlag, ShaderFlag } from '../metadata/shader-flags';
import type { DxilElement, DxilSignatures } from '../metadata/signatures';
import { isBefore } from '../metadata/version';
import type { ViewIdState } from '../metadata/view-id';
import type { Analysis } from './analyse';
import { findRequirements } from './requirements';
import { type ElementUse, findSignatureUse } from './signature-use';
import { coversViewIdState, findViewIdState } from './view-id';

/** All that a module's metadata states and that follows from its code. */
export interface CodeFacts {
  flags: bigint;
  /** For each element. A library states none. */
  signatureUse?: Record<keyof DxilSignatures, ElementUse[]>;
  /** The IDs of the UAVs on which the code does 64-bit atomics. */
  atomic64Uavs: Set<number>;
  /** Undefined while the module's own state covers the code, and null when it should have none. */
  newViewIdState?: ViewIdState | null;
}

/** What else is known of a module. */
export interface FactOptions {
  /** Those of a library. */
  subobjects?: readonly RdatSubobject[];
  /** Gives the module as it was before an edit. It is seldom called. */
  original?(): Analysis;
}

const usesViewID = (flags: bigint): boolean => hasShaderFlag(flags, ShaderFlag.ViewID);

function findNewViewIdState(analysis: Analysis, flags: bigint, { original }: FactOptions): CodeFacts['newViewIdState'] {
  const { validatorVersion, viewIdState: stated } = analysis.dxil;
  if (isBefore(validatorVersion, 1, 1)) return undefined;
  const needed = findViewIdState(analysis, usesViewID(flags));
  if (coversViewIdState(stated, needed)) return undefined;
  // DXC overlooks some dependencies on inputs, and its own tables must survive a listing that was not edited. So the
  // tables stay when only those are missing, unless the original shows that the edit made them.
  if (usesViewID(flags) || !coversViewIdState(stated, findViewIdState(analysis, false, 'as-dxc')))
    return needed ?? null;
  const before = original?.();
  const wasComplete =
    before && coversViewIdState(before.dxil.viewIdState, findViewIdState(before, usesViewID(before.dxil.shaderFlags)));
  return wasComplete ? needed : undefined;
}

/** Finds what a module's metadata should state, from its code. `listCorrections` turns that into changes. */
export function findCodeFacts(analysis: Analysis, options: FactOptions = {}): CodeFacts {
  const { flags, atomic64Resources } = findRequirements(analysis, options.subobjects);
  const atomic64Uavs = new Set([...atomic64Resources].map(({ id }) => id));
  if (analysis.dxil.stage === ShaderKind.Library) return { flags, atomic64Uavs };
  const uses = findSignatureUse(analysis);
  const usesOf = (elements: DxilElement[]): ElementUse[] =>
    elements.map((element) => uses.get(element) ?? { usageMask: 0, dynamicMask: 0 });
  const { input, output, patchOrPrim } = analysis.dxil.entryPoints[0].signatures;
  return {
    flags,
    signatureUse: { input: usesOf(input), output: usesOf(output), patchOrPrim: usesOf(patchOrPrim) },
    atomic64Uavs,
    newViewIdState: findNewViewIdState(analysis, flags, options),
  };
}
