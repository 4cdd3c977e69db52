import type { OperationName } from '@dxcontainer/dxil';
import { InterpolationMode, printEnum, SemanticKind, ShaderKind } from '@dxcontainer/format';
import type { Element, Shader, SignatureName } from '../context';
import { pointOf, roleOf } from '../signatures/points';
import { nameOfElement } from '../signatures/signature';
import { vertexCountOf } from '../stages/geometry';
import { domains } from '../stages/tessellation';
import { aShader } from '../words';
import type { Call, CallRule } from './call';

/** The signature whose element an operation names with its first three operands: the ID, the row and the column. */
export const accessedSignatures: Partial<Record<OperationName, SignatureName>> = {
  LoadInput: 'input',
  EvalSnapped: 'input',
  EvalSampleIndex: 'input',
  EvalCentroid: 'input',
  AttributeAtVertex: 'input',
  StoreOutput: 'output',
  StoreVertexOutput: 'output',
  LoadOutputControlPoint: 'output',
  LoadPatchConstant: 'patchOrPrim',
  StorePatchConstant: 'patchOrPrim',
  StorePrimitiveOutput: 'patchOrPrim',
};

/** Makes a rule for an operation that only a shader's own functions may call. */
function inShader(check: (call: Call, shader: Shader) => void): (call: Call) => void {
  return (call) => {
    const { shader } = call.scope;
    if (shader !== undefined) check(call, shader);
    else
      call.fail(
        'operation-outside-shader',
        'belongs in the function of a shader, which has signatures. Pass values to this function as parameters.',
      );
  };
}

function checkVertex(call: Call, { entry }: Shader): void {
  const { stage, inputPrimitive, inputControlPoints = 0 } = entry;
  if (stage === ShaderKind.Geometry) call.expectBelow(3, vertexCountOf(inputPrimitive), 'the input primitive');
  else if (stage === ShaderKind.Hull || stage === ShaderKind.Domain)
    call.expectBelow(3, inputControlPoints, 'the input patch');
  else if (!call.isUndef(3))
    call.fail('vertex-operand', `names a vertex, but ${aShader(stage)} has one input. Its last operand must be undef.`);
}

function checkEvaluation(call: Call, element: Element, name: string): void {
  const { interpolation, kind } = element;
  const reads = `reads ${name}, whose interpolation mode is ${printEnum(InterpolationMode, interpolation)}`;
  if (call.name === 'AttributeAtVertex') {
    if (interpolation !== InterpolationMode.Constant)
      call.fail('evaluation-mode', `${reads}. It must be Constant, as from nointerpolation.`);
    return;
  }
  if (interpolation <= InterpolationMode.Constant)
    call.fail('evaluation-mode', `${reads}. It must be one of the linear modes.`);
  if (kind === SemanticKind.Position)
    call.fail(
      'evaluation-of-position',
      'cannot evaluate SV_Position. Read it with LoadInput, or pass a copy under another semantic.',
    );
}

/**
 * Whether a shader must write each component of an element, as for a system value that the hardware reads.
 * Of a hull shader's outputs, the hardware reads only the patch constants.
 */
export function mustBeWhole({ entry: { stage } }: Shader, signature: SignatureName, { kind }: Element): boolean {
  const point = pointOf(stage, signature);
  if (point === undefined || (signature === 'patchOrPrim') !== (stage === ShaderKind.Hull)) return false;
  const role = roleOf(point, kind);
  return role !== undefined && role !== 'arbitrary' && role !== 'target';
}

function checkAccess(call: Call, shader: Shader): void {
  const signature = accessedSignatures[call.name] as SignatureName;
  const elements = shader.signatures[signature];
  const id = call.constant(0);
  if (id === undefined || !call.expectBelow(0, elements.length, 'the signature')) return;
  const element = elements[id];
  const [row = 0, column = 0] = [call.unsigned(1), call.constant(2)];
  const isEvaluated = signature === 'input' && call.name !== 'LoadInput';
  if (call.name === 'LoadInput') checkVertex(call, shader);
  if (row < element.rows && column < element.cols && !isEvaluated) return;
  const name = nameOfElement(shader, signature, element);
  call.expectBelow(1, element.rows, name);
  const isPlain = !call.name.startsWith('Store') || !mustBeWhole(shader, signature, element);
  call.tolerating(column === element.cols && isPlain).expectBelow(2, element.cols, name);
  if (isEvaluated) checkEvaluation(call, element, name);
}

function checkHullPhase(call: Call, { entry }: Shader): void {
  const needsPatch = call.name === 'StorePatchConstant' || call.name === 'LoadOutputControlPoint';
  if (entry.stage !== ShaderKind.Hull || call.scope.isPatchFunction === needsPatch) return;
  call.fail('hull-phase', `belongs in the ${needsPatch ? 'patch constant' : 'main'} function of a hull shader.`);
}

function checkDomainLocation(call: Call, { entry }: Shader): void {
  const domain = domains[entry.tessellatorDomain ?? 0];
  if (call.constant(0) !== undefined && domain !== undefined)
    call.expectBelow(0, domain.coordinates, `the ${domain.name} domain`);
}

function checkStream(call: Call, { entry }: Shader): void {
  const stream = call.constant(0);
  const { activeStreamMask = 0 } = entry;
  if (stream === undefined || (stream < 4 && (activeStreamMask >> stream) & 1)) return;
  call.fail(
    'operand-range',
    `uses stream ${stream}, which is not among the shader's active streams, the mask ${activeStreamMask}.`,
  );
}

/** The rules for the calls that read and write signatures. */
export const signatureRules: CallRule[] = [
  [
    Object.keys(accessedSignatures) as OperationName[],
    (call) => inShader(checkAccess)(call.tolerating(call.name === 'LoadPatchConstant')),
  ],
  [
    ['StoreOutput', 'OutputControlPointID', 'StorePatchConstant', 'LoadOutputControlPoint'],
    (call) => call.scope.shader && checkHullPhase(call, call.scope.shader),
  ],
  [['DomainLocation'], inShader(checkDomainLocation)],
  [['EmitStream', 'CutStream', 'EmitThenCutStream'], inShader(checkStream)],
];
