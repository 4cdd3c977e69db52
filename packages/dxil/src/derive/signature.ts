import {
  ComponentType,
  type EnumTable,
  enumName,
  MinPrecision,
  SemanticKind,
  ShaderKind,
  type Signature,
  type SignatureElement,
  SystemValue,
  TessellatorDomain,
} from '@dxcontainer/format';
import { ElementType } from '@dxcontainer/resource-types';
import type { DxilModule } from '../metadata/module';
import { hasShaderFlag, ShaderFlag } from '../metadata/shader-flags';
import type { DxilElement, DxilSignatures } from '../metadata/signatures';
import { isBefore } from '../metadata/version';
import { sortRows } from './row-order';
import { shaderOf } from './shader';

/** By `ElementType`, from `Invalid` to `F64`. */
const componentTypes = [
  ComponentType.Unknown,
  ComponentType.UInt32,
  ComponentType.SInt16,
  ComponentType.UInt16,
  ComponentType.SInt32,
  ComponentType.UInt32,
  ComponentType.SInt64,
  ComponentType.UInt64,
  ComponentType.Float16,
  ComponentType.Float32,
  ComponentType.Float64,
];

/** An element's `ComponentType`, in signature parts and in PSV0. Before validator 1.5 a bool has none. */
export function componentTypeOf({ elementType }: DxilElement, { validatorVersion }: DxilModule): number {
  if (elementType === ElementType.I1 && isBefore(validatorVersion, 1, 5)) return ComponentType.Unknown;
  return componentTypes[elementType] ?? ComponentType.Unknown;
}

function minPrecisionOf({ elementType }: DxilElement, { shaderFlags }: DxilModule): number {
  if (hasShaderFlag(shaderFlags, ShaderFlag.UseNativeLowPrecision)) return MinPrecision.Default;
  if (elementType === ElementType.F16) return MinPrecision.Float16;
  if (elementType === ElementType.I16) return MinPrecision.SInt16;
  return elementType === ElementType.U16 ? MinPrecision.UInt16 : MinPrecision.Default;
}

function systemValueOf(kind: number, row: number, domain: number | undefined): number {
  const isTriangle = domain === TessellatorDomain.Tri;
  switch (kind) {
    case SemanticKind.TessFactor:
      if (domain !== TessellatorDomain.IsoLine) {
        return isTriangle ? SystemValue.FinalTriEdgeTessfactor : SystemValue.FinalQuadEdgeTessfactor;
      }
      return row === 0 ? SystemValue.FinalLineDensityTessfactor : SystemValue.FinalLineDetailTessfactor;
    case SemanticKind.InsideTessFactor:
      return isTriangle ? SystemValue.FinalTriInsideTessfactor : SystemValue.FinalQuadInsideTessfactor;
    case SemanticKind.DepthLessEqual:
      return SystemValue.DepthLE;
    case SemanticKind.DepthGreaterEqual:
      return SystemValue.DepthGE;
    default:
      return (SystemValue as EnumTable)[enumName(SemanticKind, kind) ?? ''] ?? SystemValue.Undefined;
  }
}

/** The components that an input always reads, or that an output never writes. */
function exclusiveMaskOf(element: DxilElement, mask: number, isInput: boolean, dxil: DxilModule): number {
  // Usage came with validator 1.5. Before it, the mask's four spare bits are set too.
  if (isBefore(dxil.validatorVersion, 1, 5)) return isInput ? 0 : ~mask & 0xff;
  const used = element.usageMask << (element.allocated ? element.startCol : 0);
  return isInput ? used & 0xff : ~used & 0xf;
}

/** The content of ISG1, OSG1 or PSG1. */
export function deriveSignature(dxil: DxilModule, which: keyof DxilSignatures): Signature {
  const shader = shaderOf(dxil);
  const isInput = which === 'input' || (which === 'patchOrPrim' && dxil.stage === ShaderKind.Domain);
  const isOld = isBefore(dxil.validatorVersion, 1, 7);
  const slots = new Map<string, number>();
  const elements = shader.signatures[which].flatMap((element, position) => {
    const { name, kind, allocated, startRow, startCol, cols, stream } = element;
    // Before validator 1.7 only the names of system values are shared.
    const nameSlot = (isOld && kind === SemanticKind.Arbitrary ? undefined : slots.get(name)) ?? position;
    slots.set(name, nameSlot);
    const mask = (((1 << cols) - 1) << (allocated ? startCol : 0)) & 0xf;
    const rowStep = element.indices.length > element.rows ? 0 : 1;
    return element.indices.map((index, row): SignatureElement & { stream: number; nameSlot: number } => ({
      name,
      index,
      systemValue: systemValueOf(kind, row, shader.tessellatorDomain),
      componentType: componentTypeOf(element, dxil),
      register: (allocated ? startRow + row * rowStep : startRow) >>> 0,
      mask,
      exclusiveMask: exclusiveMaskOf(element, mask, isInput, dxil),
      stream,
      minPrecision: minPrecisionOf(element, dxil),
      nameSlot,
    }));
  });
  sortRows(
    elements,
    (left, right) => left.stream - right.stream || left.register - right.register || left.nameSlot - right.nameSlot,
  );
  return { elements, layout: isOld ? 'unpadded' : 'dxc' };
}
