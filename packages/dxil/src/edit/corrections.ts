import { asTuple, type IrModule, type Metadata, type MetadataNode, newTuple } from '@dxcontainer/bitcode';
import { type Diagnostic, flagNames, printMask, ResourceClass } from '@dxcontainer/format';
import { ResourceTag } from '@dxcontainer/resource-types';
import type { CodeFacts } from '../analysis/facts';
import { PropertyTag } from '../metadata/entry-point';
import type { DxilModule } from '../metadata/module';
import { ShaderFlag } from '../metadata/shader-flags';
import { type DxilElement, ElementTag, signatureNames } from '../metadata/signatures';
import { isBefore } from '../metadata/version';
import { viewIdWordsOf } from '../metadata/view-id';
import { withOperand, withTag } from './tuples';

/** What kind of metadata a correction changes. */
export type CorrectionCode = 'shader-flags' | 'signature-mask' | 'view-id-state' | 'resource-flags';

/** One change that makes a module's metadata say what its code does. */
export interface Correction {
  notice: Diagnostic<CorrectionCode>;
  apply(ir: IrModule): void;
}

/** The operands of an entry point's record, and the last operand of an element's and of a UAV's. */
const Field = { Signatures: 2, Resources: 3, Properties: 4, ElementTags: 10, UavTags: 10 };

function correction(code: CorrectionCode, message: string, apply: Correction['apply']): Correction {
  return { notice: { code, severity: 'note', message }, apply };
}

/** Sets a tag in the first entry point, which is the shader or holds what a library's shaders share. */
function setEntryTag(ir: IrModule, path: number[], tag: number, value: Metadata | undefined): MetadataNode {
  const entries = ir.namedMetadata.get('dx.entryPoints') as MetadataNode[];
  entries[0] = withOperand(ir, entries[0], path, (list) => withTag(ir, list, tag, value)) as MetadataNode;
  return entries[0];
}

function correctFlags({ shaderFlags }: DxilModule, { flags }: CodeFacts): Correction[] {
  if (flags === shaderFlags) return [];
  const list = (verb: string, bits: bigint): string[] =>
    bits === 0n ? [] : [`${verb} ${flagNames(ShaderFlag, bits).join(', ')}`];
  const changes = [...list('set', flags & ~shaderFlags), ...list('cleared', shaderFlags & ~flags)];
  return [
    correction('shader-flags', `the shader flags follow the code: ${changes.join('; ')}`, (ir) => {
      const value = flags === 0n ? undefined : ir.constants.integer(ir.types.integer(64), flags);
      setEntryTag(ir, [Field.Properties], PropertyTag.ShaderFlags, value);
    }),
  ];
}

const masks = [
  { key: 'usageMask', tag: ElementTag.UsageMask, label: 'used' },
  { key: 'dynamicMask', tag: ElementTag.DynamicMask, label: 'indexed' },
] as const;

function printComponents({ allocated, startCol }: DxilElement, mask: number): string {
  return printMask(mask << (allocated ? startCol : 0)) || 'none';
}

function correctMasks(dxil: DxilModule, { signatureUse }: CodeFacts): Correction[] {
  if (signatureUse === undefined) return [];
  const stated = isBefore(dxil.validatorVersion, 1, 5) ? masks.slice(1) : masks;
  return signatureNames.flatMap((signature, list) =>
    dxil.entryPoints[0].signatures[signature].flatMap((element, index) =>
      stated.flatMap(({ key, tag, label }) => {
        const mask = signatureUse[signature][index][key];
        if (mask === element[key]) return [];
        const name = `${['input', 'output', 'patch constant or primitive'][list]} ${element.name}${element.indices[0] || ''}`;
        const message = `the ${label} components of the ${name} follow the code: ${printComponents(element, mask)}, and were ${printComponents(element, element[key])}`;
        const path = [Field.Signatures, list, index, Field.ElementTags];
        return correction('signature-mask', message, (ir) =>
          setEntryTag(ir, path, tag, mask === 0 ? undefined : ir.constants.i32(mask)),
        );
      }),
    ),
  );
}

function correctAtomics({ resources }: DxilModule, { atomic64Uavs }: CodeFacts): Correction[] {
  const uavs = resources.filter(({ type }) => type.resourceClass === ResourceClass.UAV);
  return uavs.flatMap(({ id, name, usedByAtomic64 }, index) => {
    const isUsed = atomic64Uavs.has(id);
    if (isUsed === usedByAtomic64) return [];
    const message = `the UAV ${name || `U${id}`} is ${isUsed ? 'now' : 'no longer'} marked as having 64-bit atomics`;
    return correction('resource-flags', message, (ir) => {
      const path = [Field.Resources, ResourceClass.UAV, index, Field.UavTags];
      const entry = setEntryTag(ir, path, ResourceTag.Atomic64Use, isUsed ? ir.constants.i32(1) : undefined);
      ir.namedMetadata.set('dx.resources', [asTuple(entry)?.[Field.Resources] as MetadataNode]);
    });
  });
}

function correctViewId({ newViewIdState }: CodeFacts): Correction[] {
  if (newViewIdState === undefined) return [];
  const words = newViewIdState === null ? [] : viewIdWordsOf(newViewIdState);
  return [
    correction(
      'view-id-state',
      'the tables of which outputs depend on which inputs and on ViewID were computed again',
      (ir) => {
        const { types, constants, namedMetadata } = ir;
        if (words.length === 0) namedMetadata.delete('dx.viewIdState');
        else
          namedMetadata.set('dx.viewIdState', [
            newTuple([constants.data(types.array(types.integer(32), words.length), words)]),
          ]);
      },
    ),
  ];
}

/**
 * The changes that make metadata say what some code does. `dxil` is that of the code's own module, or that of a
 * reflection or debug module with the same signatures and resources.
 *
 * @example
 * const analysis = analyse(readModule(writeIr(ir)));
 * for (const { apply } of listCorrections(analysis.dxil, findCodeFacts(analysis))) apply(ir);
 */
export function listCorrections(dxil: DxilModule, facts: CodeFacts): Correction[] {
  return [
    ...correctFlags(dxil, facts),
    ...correctMasks(dxil, facts),
    ...correctAtomics(dxil, facts),
    ...correctViewId(facts),
  ];
}
