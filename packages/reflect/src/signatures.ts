import {
  ComponentType,
  MinPrecision,
  printEnum,
  ShaderKind,
  type SignatureElement,
  SystemValue,
  type signaturePartNames,
} from '@dxcontainer/format';
import type { Parameter, Signatures } from './model/stage';

/** One of a shader's three signatures. */
export type SignatureName = keyof typeof signaturePartNames;

/** FXC states no system value for the outputs of a pixel shader, and Direct3D goes by their names. */
const pixelOutputs: Readonly<Record<string, number | undefined>> = {
  sv_target: SystemValue.Target,
  sv_depth: SystemValue.Depth,
  sv_depthgreaterequal: SystemValue.DepthGE,
  sv_depthlessequal: SystemValue.DepthLE,
  sv_coverage: SystemValue.Coverage,
  sv_stencilref: SystemValue.StencilRef,
};

function pixelOutputValue(semantic: string): number | undefined {
  const key = semantic.toLowerCase();
  return Object.hasOwn(pixelOutputs, key) ? pixelOutputs[key] : undefined;
}

/** For a mesh output that is declared as a bare array, DXC 1.7 lists its one row again for each vertex. */
function withoutRepeatedRows(elements: SignatureElement[]): SignatureElement[] {
  const seen = new Set<string>();
  return elements.filter(({ name, register, mask }) => {
    const key = `${register} ${mask} ${name}`;
    return !seen.has(key) && seen.add(key);
  });
}

/** Describes the signatures that a stage has. `statesUsage` says whether their second masks mean anything. */
export function describeSignatures(
  shaderKind: number,
  statesUsage: boolean,
  elementsOf: (signature: SignatureName) => SignatureElement[],
): Signatures {
  const describe = (signature: SignatureName, isOutput: boolean): Parameter[] =>
    (shaderKind === ShaderKind.Mesh ? withoutRepeatedRows(elementsOf(signature)) : elementsOf(signature)).map(
      (element) => {
        const { name, mask, exclusiveMask, minPrecision } = element;
        const isPixelOutput = isOutput && shaderKind === ShaderKind.Pixel;
        const systemValue = element.systemValue || (isPixelOutput && pixelOutputValue(name));
        return {
          semantic: name,
          index: element.index,
          register: element.register,
          mask,
          usedMask: statesUsage ? mask & (isOutput ? ~exclusiveMask : exclusiveMask) : undefined,
          componentType: printEnum(ComponentType, element.componentType),
          systemValue: systemValue ? printEnum(SystemValue, systemValue) : undefined,
          minPrecision: minPrecision ? printEnum(MinPrecision, minPrecision) : undefined,
          stream: isOutput && shaderKind === ShaderKind.Geometry ? (element.stream ?? 0) : undefined,
        };
      },
    );
  const isHull = shaderKind === ShaderKind.Hull;
  return {
    inputs: describe('input', false),
    outputs: describe('output', true),
    patchConstants: isHull || shaderKind === ShaderKind.Domain ? describe('patchOrPrim', isHull) : undefined,
    primitiveOutputs: shaderKind === ShaderKind.Mesh ? describe('patchOrPrim', true) : undefined,
  };
}
