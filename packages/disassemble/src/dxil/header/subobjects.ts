import type { DxilSubobject } from '@dxcontainer/dxil';
import {
  type EnumTable,
  enumName,
  flagNames,
  HitGroupType,
  printable,
  RaytracingPipelineFlag,
  StateObjectFlag,
  SubobjectKind,
  upperSnakeCase,
} from '@dxcontainer/format';
import type { Comments } from '../../comments';

function printFlags(table: EnumTable, prefix: string, flags = 0): string {
  return (
    flagNames(table, flags)
      .map((name) => `${prefix}_${upperSnakeCase(name)}`)
      .join(' | ') || '0'
  );
}

const quoted = (text = ''): string => `"${text}"`;

function printFields(subobject: DxilSubobject): string {
  const depth = `MaxTraceRecursionDepth = ${subobject.maxTraceRecursionDepth}`;
  switch (subobject.kind) {
    case SubobjectKind.StateObjectConfig:
      return printFlags(StateObjectFlag, 'STATE_OBJECT_FLAG', subobject.flags);
    case SubobjectKind.GlobalRootSignature:
    case SubobjectKind.LocalRootSignature:
      return `<${subobject.rootSignature?.data.length ?? 0} bytes>${subobject.text ? `, ${quoted(subobject.text)}` : ''}`;
    case SubobjectKind.SubobjectToExportsAssociation:
      return `${quoted(subobject.subobject)}, { ${(subobject.exports ?? []).map((name) => quoted(name)).join(', ')} } `;
    case SubobjectKind.RaytracingShaderConfig:
      return `MaxPayloadSizeInBytes = ${subobject.maxPayloadSize}, MaxAttributeSizeInBytes = ${subobject.maxAttributeSize}`;
    case SubobjectKind.RaytracingPipelineConfig:
      return depth;
    case SubobjectKind.RaytracingPipelineConfig1:
      return `${depth}, Flags = ${printFlags(RaytracingPipelineFlag, 'RAYTRACING_PIPELINE_FLAG', subobject.flags)}`;
    case SubobjectKind.HitGroup: {
      const { hitGroupType = 0, anyHit, closestHit, intersection } = subobject;
      const type = enumName(HitGroupType, hitGroupType) ?? '<invalid HitGroupType>';
      return `HitGroupType = ${type}, Anyhit = ${quoted(anyHit)}, Closesthit = ${quoted(closestHit)}, Intersection = ${quoted(intersection)}`;
    }
    default:
      return '';
  }
}

/** Prints a library's ray tracing subobjects. */
export function printSubobjects(out: Comments, subobjects: readonly DxilSubobject[]): void {
  if (subobjects.length === 0) return;
  out.lines('', 'Subobjects:', '');
  for (const subobject of subobjects) {
    const kind = enumName(SubobjectKind, subobject.kind) ?? '<invalid kind>';
    out.lines(printable(` ${kind} ${subobject.name} = { ${printFields(subobject)} };`));
  }
  out.lines('');
}
