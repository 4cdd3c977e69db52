import { SystemValue, type signaturePartNames } from '@dxcontainer/format';
import { DeclaredSystemValue, OperandType } from './enums';

// How the declarations of inputs and outputs relate to the elements of signatures.

/** Which of a shader's signatures something is. */
export type SignatureKind = keyof typeof signaturePartNames;

/** How messages name each signature. */
export const signatureTitles: Record<SignatureKind, string> = {
  input: 'input',
  output: 'output',
  patchOrPrim: 'patch constant',
};

/** The signature that describes a register. A hull shader writes patch constants in its fork and join phases. */
export function signatureKindOf(type: number, writesPatchConstants: boolean): SignatureKind | undefined {
  if (type === OperandType.v || type === OperandType.vicp) return 'input';
  if (type === OperandType.o) return writesPatchConstants ? 'patchOrPrim' : 'output';
  if (type === OperandType.vocp || specialSemanticOf(type) !== undefined) return 'output';
  return type === OperandType.vpc ? 'patchOrPrim' : undefined;
}

const specialSemantics: Readonly<Record<number, string | undefined>> = {
  [OperandType.oDepth]: 'SV_Depth',
  [OperandType.oDepthGE]: 'SV_DepthGreaterEqual',
  [OperandType.oDepthLE]: 'SV_DepthLessEqual',
  [OperandType.oMask]: 'SV_Coverage',
  [OperandType.oStencilRef]: 'SV_StencilRef',
};

/** The semantic of a pixel shader's output that has a name in place of a number, such as `oDepth`. */
export function specialSemanticOf(type: number): string | undefined {
  return specialSemantics[type];
}

/** The last `DeclaredSystemValue` of each kind of tessellation factor. A declaration names each edge on its own. */
const tessFactors = [
  [DeclaredSystemValue.finalQuadVeq1EdgeTessFactor, SystemValue.FinalQuadEdgeTessfactor],
  [DeclaredSystemValue.finalQuadVInsideTessFactor, SystemValue.FinalQuadInsideTessfactor],
  [DeclaredSystemValue.finalTriWeq0EdgeTessFactor, SystemValue.FinalTriEdgeTessfactor],
  [DeclaredSystemValue.finalTriInsideTessFactor, SystemValue.FinalTriInsideTessfactor],
  [DeclaredSystemValue.finalLineDetailTessFactor, SystemValue.FinalLineDetailTessfactor],
  [DeclaredSystemValue.finalLineDensityTessFactor, SystemValue.FinalLineDensityTessfactor],
];

/** The `SystemValue` that a signature has for a `DeclaredSystemValue`. */
export function systemValueOfDeclared(declared: number): number {
  if (declared <= DeclaredSystemValue.sampleIndex) return declared;
  return tessFactors.find(([last]) => declared <= last)?.[1] ?? declared;
}
