import { asTuple } from '@dxcontainer/bitcode';
import { isBefore } from '@dxcontainer/dxil';
import { enumName, InterpolationMode, printEnum, SemanticKind, ShaderKind } from '@dxcontainer/format';
import { printCount } from '@dxcontainer/format/text';
import { ElementType } from '@dxcontainer/resource-types';
import type { Element } from '../context';
import { aShader, listOf } from '../words';
import { firstModelOf, systemValuesAt } from './points';
import type { Signature } from './signature';

const maxNameLength = 64;
const { I1, I16, U16, U32, I64, U64, F16, F32, F64, SNormF16, UNormF16, UNormF32, UNormF64 } = ElementType;

const isFloat = (type: number): boolean => type >= F16 && type <= UNormF64;
const isWhole = (type: number): boolean => type >= I1 && type <= U64;

/** The bits of an `ElementType`. */
export function bitsOf(type: number): number {
  if ([I16, U16, F16, SNormF16, UNormF16].some((one) => one === type)) return 16;
  return type === I64 || type === U64 || type === F64 || (type > UNormF32 && type <= UNormF64) ? 64 : 32;
}

/** The type that a system value must have, in words, when its element has another. */
function neededType({ kind, elementType, cols }: Element, takesBool: boolean): string | undefined {
  const isNarrow = bitsOf(elementType) <= 32;
  const isSingle = isFloat(elementType) && isNarrow;
  const unless = (isRight: boolean, needed: string): string | undefined => (isRight ? undefined : needed);
  switch (kind) {
    case SemanticKind.Position:
      return unless(isSingle && cols === 4, 'float4');
    case SemanticKind.Barycentrics:
      return unless(isSingle && cols === 3, 'float3');
    case SemanticKind.Depth:
    case SemanticKind.DepthLessEqual:
    case SemanticKind.DepthGreaterEqual:
      return unless(isSingle && cols === 1, 'one float');
    case SemanticKind.ClipDistance:
    case SemanticKind.CullDistance:
    case SemanticKind.TessFactor:
    case SemanticKind.InsideTessFactor:
      return unless(isSingle, 'made of floats');
    case SemanticKind.Target:
      return unless(isNarrow, 'made of floats or integers of at most 32 bits');
    case SemanticKind.IsFrontFace:
      return unless(
        (elementType === I1 ? takesBool : isWhole(elementType) && bitsOf(elementType) === 32) && cols === 1,
        'one uint',
      );
    case SemanticKind.Coverage:
      return unless(elementType === U32 && cols === 1, 'one uint');
    case SemanticKind.CullPrimitive:
      return unless(elementType === I1 && cols === 1, 'one bool');
    default:
      return unless((elementType === U32 || elementType === U16) && cols === 1, 'one uint');
  }
}

function checkSemantic(signature: Signature, element: Element): void {
  const { point, context, shader } = signature;
  const role = signature.roleOf(element);
  const { kind, name, cols, elementType } = element;
  if (name.length < 1 || name.length > maxNameLength) {
    signature.fail(
      element,
      'semantic-length',
      `has a name of ${name.length} characters. It needs 1 to ${maxNameLength}.`,
    );
  }
  if (
    kind === SemanticKind.Arbitrary &&
    /^sv_/i.test(name) &&
    systemValuesAt(point).some((known) => known.toUpperCase() === name.slice(0, maxNameLength).toUpperCase())
  ) {
    signature.fail(
      element,
      'semantic-name',
      'has the name of a system value, but the semantic kind 0, so it is not treated as one.',
    );
  }
  if (role === undefined) {
    const isKnown = enumName(SemanticKind, kind) !== undefined;
    const fault = isKnown
      ? `is not allowed here in ${aShader(shader.entry.stage)}`
      : `has the unknown semantic kind ${kind}`;
    const allowed = [...(point === 'pixel-out' ? [] : ["names of the author's own"]), ...systemValuesAt(point)];
    signature.fail(
      element,
      isKnown ? 'semantic-not-allowed' : 'unknown-semantic',
      `${fault}. This signature takes ${listOf(allowed, 'and')}.`,
    );
  } else if (!context.hasModel(firstModelOf(kind))) {
    signature.fail(element, 'semantic-not-allowed', `needs Shader Model 6.${firstModelOf(kind)}.`);
  } else if (role !== 'arbitrary') {
    const needed = neededType(element, !context.hasModel(2));
    if (needed === undefined) return;
    const stated = `${printCount(cols, 'component')} of the type ${printEnum(ElementType, elementType)}`;
    signature.fail(element, 'semantic-type', `has ${stated}, but must be ${needed}.`);
  }
}

function checkInterpolation(signature: Signature, element: Element): void {
  const { point } = signature;
  const { interpolation, elementType, kind } = element;
  const { Undefined, Constant, Invalid } = InterpolationMode;
  const has = (): string => `has the interpolation mode ${printEnum(InterpolationMode, interpolation)}`;
  if (interpolation >= Invalid)
    signature.fail(element, 'unknown-interpolation', `${has()}. The modes are 0 to ${Invalid - 1}.`);
  if (point === 'vertex-in' || point === 'pixel-out' || point === 'patch') {
    if (interpolation !== Undefined)
      signature.fail(element, 'interpolation-not-allowed', `${has()}, but is never interpolated. Use 0, Undefined.`);
  } else if (point === 'mesh-primitive' && interpolation !== Constant) {
    signature.fail(
      element,
      'interpolation-not-constant',
      `${has()}, but belongs to a whole primitive. Use 1, Constant.`,
    );
  }
  if (isWhole(elementType) && interpolation > Constant && interpolation < Invalid) {
    signature.fail(
      element,
      'interpolation-not-constant',
      `${has()}, but integers cannot be interpolated. Use 1, Constant.`,
    );
  }
  if (kind === SemanticKind.Barycentrics && interpolation <= Constant) {
    signature.fail(element, 'barycentrics-interpolation', `${has()}, but needs one of the linear modes.`);
  }
}

/** Checks one element by itself. */
export function checkElement(signature: Signature, element: Element): void {
  const { elementType, stream, rows, allocated } = element;
  checkSemantic(signature, element);
  if (!isWhole(elementType) && !isFloat(elementType)) {
    signature.fail(
      element,
      'element-type',
      `has the component type ${elementType}. The types are ${I1} to ${UNormF64}, such as ${F32} for float.`,
    );
  }
  checkInterpolation(signature, element);
  const lastStream = signature.shader.entry.stage === ShaderKind.Geometry ? 3 : 0;
  if (stream > lastStream) {
    const rule = lastStream === 0 ? 'Only a geometry shader has streams past 0.' : 'The streams are 0 to 3.';
    signature.fail(element, 'stream-index', `is in stream ${stream}. ${rule}`);
  }
  // A system value that states no index is read as having the index 0.
  const count = asTuple(element.record.operands[4])?.length ?? 0;
  if (count !== rows) {
    const stated = printCount(count, 'semantic index', 'semantic indexes');
    // Before validator 1.8, DXC gave a mesh shader's outputs spare indexes.
    const isSpare = count > rows && isBefore(signature.context.dxil.validatorVersion, 1, 8);
    signature.fail(
      element,
      'semantic-index-count',
      `has ${printCount(rows, 'row')} and ${stated}. It needs one index for each row.`,
      isSpare,
    );
  }
  const role = signature.roleOf(element);
  if (role === 'unpacked' && allocated) {
    signature.fail(
      element,
      'element-has-register',
      'has a register, but takes none. Its start row and column must be -1.',
    );
  } else if (role !== undefined && role !== 'unpacked' && !allocated) {
    signature.fail(element, 'element-needs-register', 'has no register. It needs a start row and a start column.');
  }
}
