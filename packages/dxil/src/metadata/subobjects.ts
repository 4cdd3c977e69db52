import type { Module } from '@dxcontainer/bitcode';
import { type RdatSubobject, SubobjectKind } from '@dxcontainer/format';
import { namedNodes, type Operand } from './operand';

/** A ray tracing subobject, with the fields that RDAT has for it. */
export interface DxilSubobject extends RdatSubobject {
  /** The text that a root signature was compiled from, where the module keeps it. */
  text?: string;
}

function readFields(kind: number, record: Operand): Partial<DxilSubobject> | undefined {
  const fields = (count: number): Operand[] => record.fields(2 + count).slice(2);
  switch (kind) {
    case SubobjectKind.StateObjectConfig:
      return { flags: fields(1)[0].integer() };
    case SubobjectKind.GlobalRootSignature:
    case SubobjectKind.LocalRootSignature: {
      const [binary, text] = fields(2);
      return { rootSignature: { name: 'RTS0', offset: 0, data: binary.fields(1)[0].bytes() }, text: text.string() };
    }
    case SubobjectKind.SubobjectToExportsAssociation: {
      const [subobject, exports] = fields(2);
      return { subobject: subobject.string(), exports: exports.items().map((name) => name.string()) };
    }
    case SubobjectKind.RaytracingShaderConfig: {
      const [payload, attributes] = fields(2);
      return { maxPayloadSize: payload.integer(), maxAttributeSize: attributes.integer() };
    }
    case SubobjectKind.RaytracingPipelineConfig:
      return { maxTraceRecursionDepth: fields(1)[0].integer() };
    case SubobjectKind.RaytracingPipelineConfig1: {
      const [depth, flags] = fields(2);
      return { maxTraceRecursionDepth: depth.integer(), flags: flags.integer() };
    }
    case SubobjectKind.HitGroup: {
      const [type, ...shaders] = fields(4);
      const [intersection, anyHit, closestHit] = shaders.map((name) => name.string());
      return { hitGroupType: type.integer(), intersection, anyHit, closestHit };
    }
    default:
      return undefined;
  }
}

/** Reads the subobjects of a library that is not yet in a container. In a container, DXC has moved them to RDAT. */
export function readSubobjects(module: Module): DxilSubobject[] {
  return namedNodes(module, 'dx.subobjects').map((record) => {
    const [name, kind] = record.fields(2);
    return { name: name.string(), kind: kind.integer(), ...readFields(kind.integer(), record) };
  });
}
