import { type IrModule, type Metadata, type MetadataNode, newTuple } from '@dxcontainer/bitcode';
import { SubobjectKind } from '@dxcontainer/format';
import type { DxilSubobject } from '../metadata/subobjects';

type Tables = Pick<IrModule, 'types' | 'constants'>;

function fieldsOf({ types, constants }: Tables, subobject: DxilSubobject): Metadata[] {
  const word = (value = 0): Metadata => constants.i32(value);
  switch (subobject.kind) {
    case SubobjectKind.StateObjectConfig:
      return [word(subobject.flags)];
    case SubobjectKind.GlobalRootSignature:
    case SubobjectKind.LocalRootSignature: {
      const bytes = [...(subobject.rootSignature?.data ?? [])];
      return [newTuple([constants.data(types.array(types.integer(8), bytes.length), bytes)]), subobject.text ?? ''];
    }
    case SubobjectKind.SubobjectToExportsAssociation:
      return [subobject.subobject ?? '', newTuple([...(subobject.exports ?? [])])];
    case SubobjectKind.RaytracingShaderConfig:
      return [word(subobject.maxPayloadSize), word(subobject.maxAttributeSize)];
    case SubobjectKind.RaytracingPipelineConfig:
      return [word(subobject.maxTraceRecursionDepth)];
    case SubobjectKind.RaytracingPipelineConfig1:
      return [word(subobject.maxTraceRecursionDepth), word(subobject.flags)];
    case SubobjectKind.HitGroup:
      return [
        word(subobject.hitGroupType),
        subobject.intersection ?? '',
        subobject.anyHit ?? '',
        subobject.closestHit ?? '',
      ];
    default:
      return [];
  }
}

/** The nodes of `!dx.subobjects`, which `readSubobjects` reads. */
export function subobjectNodes(tables: Tables, subobjects: readonly DxilSubobject[]): MetadataNode[] {
  return subobjects.map((each) => newTuple([each.name, tables.constants.i32(each.kind), ...fieldsOf(tables, each)]));
}
