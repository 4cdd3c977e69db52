import { ShaderKind } from '@dxcontainer/format';
import type { DxilElement, DxilSignatures } from '../metadata/signatures';
import type { OperationName } from '../operations/operation';
import { type Analysis, reachableFrom } from './analyse';
import { type Code, integerOf, type OperationCall } from './code';

/** A call that reads or writes one column of a signature's element. */
export interface SignatureAccess {
  signature: keyof DxilSignatures;
  element: DxilElement;
  isWrite: boolean;
  /** Within the element. Undefined when the code computes it. */
  row: number | undefined;
  column: number;
}

/** The components of an element that the code reads or writes, and those whose row it computes. */
export type ElementUse = Pick<DxilElement, 'usageMask' | 'dynamicMask'>;

/** Each takes the element, the row and the column first. Like DXC, this leaves out the evaluation of attributes. */
const signatureOperations: Partial<Record<OperationName, keyof DxilSignatures>> = {
  LoadInput: 'input',
  LoadOutputControlPoint: 'output',
  LoadPatchConstant: 'patchOrPrim',
  StoreOutput: 'output',
  StoreVertexOutput: 'output',
  StorePatchConstant: 'patchOrPrim',
  StorePrimitiveOutput: 'patchOrPrim',
};

/** What a call of a shader that is no library does with its signatures, if it names a component that exists. */
export function signatureAccessOf(
  { dxil }: Analysis,
  { body }: Code,
  { operation, operands }: OperationCall,
): SignatureAccess | undefined {
  // The control points that a hull shader wrote are the inputs of a domain shader.
  const isDomainInput = operation.name === 'LoadOutputControlPoint' && dxil.stage === ShaderKind.Domain;
  const signature = isDomainInput ? 'input' : signatureOperations[operation.name];
  if (signature === undefined) return undefined;
  const element: DxilElement | undefined =
    dxil.entryPoints[0].signatures[signature][integerOf(body, operands[0]) ?? -1];
  const column = integerOf(body, operands[2]);
  if (element === undefined || column === undefined || column >= Math.min(element.cols, 4)) return undefined;
  return { signature, element, isWrite: operation.result === 'void', row: integerOf(body, operands[1]), column };
}

/** The code that a shader runs: its entry point, its patch constant function, and what they call. */
export function shaderCodeOf(analysis: Analysis): Set<Code> {
  const { functionName, patchConstantFunction } = analysis.dxil.entryPoints[0];
  const starts = [...analysis.functions.keys()].filter(
    ({ name }) => name === functionName || name === patchConstantFunction,
  );
  return new Set(starts.flatMap((start) => [...reachableFrom(analysis, start)]));
}

/** The masks that the code of a shader gives to the elements that it uses. DXC gives a library's elements none. */
export function findSignatureUse(analysis: Analysis): Map<DxilElement, ElementUse> {
  const uses = new Map<DxilElement, ElementUse>();
  if (analysis.dxil.stage === ShaderKind.Library) return uses;
  for (const code of shaderCodeOf(analysis)) {
    for (const call of code.calls) {
      const access = signatureAccessOf(analysis, code, call);
      if (access === undefined || (access.signature === 'output' && !access.isWrite)) continue;
      const use = uses.get(access.element) ?? { usageMask: 0, dynamicMask: 0 };
      uses.set(access.element, use);
      if (call.operation.name !== 'LoadOutputControlPoint') use.usageMask |= 1 << access.column;
      if (access.row === undefined) use.dynamicMask |= 1 << access.column;
    }
  }
  return uses;
}
