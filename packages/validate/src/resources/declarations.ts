import { asUnsigned, type Type, withoutArrays } from '@dxcontainer/bitcode';
import type { DxilResource } from '@dxcontainer/dxil';
import { enumName, printEnum, ResourceClass, ResourceKind, ShaderKind } from '@dxcontainer/format';
import {
  ElementType,
  FeedbackType,
  isFeedbackKind,
  isMultisampledKind,
  isTypedKind,
  SamplerType,
} from '@dxcontainer/resource-types';
import type { RuleCode } from '../codes';
import type { Context } from '../context';
import { atNode } from '../violation';
import { aShader, spell } from '../words';

/** Reports a fault of one resource. The message goes on from the resource's name. */
export type Complain = (code: RuleCode, rest: string, isTolerated?: boolean) => void;

const maxStride = 2048;
const maxTypedBytes = 16;

/** Makes the function that reports the faults of a resource. */
export function complainerOf(context: Context, resource: DxilResource): Complain {
  return (code, rest, isTolerated) =>
    context.report.add(
      code,
      `The resource ${context.nameOf(resource)} ${rest}`,
      atNode(context.resourceRecords.get(resource)),
      isTolerated,
    );
}

function isViewElement(elementType = 0): boolean {
  const { I16, F64, SNormF32, UNormF32 } = ElementType;
  return (elementType >= I16 && elementType <= F64) || elementType === SNormF32 || elementType === UNormF32;
}

/** The type of what a texture or typed buffer holds: the first member of its class. */
function elementOf({ symbolType }: DxilResource): Type | undefined {
  const base = symbolType && withoutArrays(symbolType).base;
  return base?.kind === 'struct' && base.name !== 'dx.types.Handle' ? base.elements[0] : undefined;
}

function checkView(context: Context, resource: DxilResource, complain: Complain): void {
  const { kind, sampleCount = 0, feedbackType = 0, stride = 0 } = resource.type;
  const kindName = printEnum(ResourceKind, kind);
  const { Invalid, CBuffer, Sampler, RawBuffer, StructuredBuffer } = ResourceKind;
  if (enumName(ResourceKind, kind) === undefined || kind === Invalid || kind === CBuffer || kind === Sampler) {
    complain(
      'resource-kind',
      `has the kind ${kindName}, but an SRV or UAV must be a texture, a buffer or an acceleration structure.`,
    );
  } else if (isFeedbackKind(kind)) {
    if (enumName(FeedbackType, feedbackType) === undefined) {
      complain('feedback-type', `has the feedback type ${feedbackType}. Use 0 for MinMip or 1 for MipRegionUsed.`);
    }
  } else if (sampleCount > 0 && !isMultisampledKind(kind) && kind !== ResourceKind.RTAccelerationStructure) {
    complain(
      'sample-count',
      `is a ${kindName} with ${sampleCount} samples. Only a multisampled texture has a count above 0.`,
    );
  }
  if (kind === StructuredBuffer) {
    if (stride % 4 !== 0 && context.hasMinPrecision)
      complain('stride-alignment', `has a stride of ${stride} bytes, which must be a multiple of 4.`);
    if (stride > maxStride) complain('stride-too-large', `has a stride of ${stride} bytes. The most is ${maxStride}.`);
  } else if (kind !== RawBuffer && !isFeedbackKind(kind) && !isViewElement(resource.storedType)) {
    const stated = printEnum(ElementType, resource.storedType ?? 0);
    complain(
      'resource-element-type',
      `has the element type ${stated}, but a ${kindName} needs an integer or float type of 16 to 64 bits.`,
    );
  }
  const element = isTypedKind(kind) ? elementOf(resource) : undefined;
  if (element !== undefined && context.sizeOf(element) > maxTypedBytes) {
    complain(
      'resource-element-size',
      `holds ${spell(element)}, but the element of a ${kindName} must fit in ${maxTypedBytes} bytes.`,
    );
  }
}

function checkUav(context: Context, resource: DxilResource, complain: Complain): void {
  const { type, hasCounter, globallyCoherent, reorderCoherent } = resource;
  const { stage } = context.dxil;
  if (type.rasterizerOrdered && !context.isLibrary && stage !== ShaderKind.Pixel) {
    complain(
      'rasterizer-ordered-stage',
      `is rasterizer ordered, which needs a pixel shader, and this is ${aShader(stage)}.`,
    );
  }
  if (type.kind === ResourceKind.TextureCube || type.kind === ResourceKind.TextureCubeArray) {
    complain('cube-uav', 'is a cube texture, which cannot be a UAV. Use a Texture2DArray.');
  }
  if (hasCounter && type.kind !== ResourceKind.StructuredBuffer) {
    complain(
      'counter-kind',
      `is a ${printEnum(ResourceKind, type.kind)} with a counter. Only a structured buffer has one.`,
    );
  }
  if (hasCounter && (globallyCoherent || reorderCoherent)) {
    complain(
      'coherent-counter',
      `has a counter, so it cannot be ${globallyCoherent ? 'globally' : 'reorder'}coherent.`,
    );
  }
  if (reorderCoherent && !context.hasModel(9))
    complain('reorder-coherent-model', 'is reordercoherent, which needs Shader Model 6.9.');
}

/** Checks what each resource is declared to be. */
export function checkResourceDeclarations(context: Context): void {
  for (const [resource, record] of context.resourceRecords) {
    const complain = complainerOf(context, resource);
    const { resourceClass } = resource.type;
    if (resourceClass === ResourceClass.SRV || resourceClass === ResourceClass.UAV)
      checkView(context, resource, complain);
    if (resourceClass === ResourceClass.UAV) checkUav(context, resource, complain);
    if (resourceClass !== ResourceClass.Sampler) continue;
    const mode = asUnsigned(record.operands[6]) ?? 0;
    if (enumName(SamplerType, mode) === undefined) {
      complain(
        'sampler-mode',
        `has the sampler mode ${mode}. Use 0 for default, 1 for comparison or 2 for mono.`,
        mode > 3,
      );
    }
  }
}
