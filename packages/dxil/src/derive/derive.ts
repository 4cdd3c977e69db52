import { expectObject, type PartData, placed, ShaderKind } from '@dxcontainer/format';
import { writeFeatures, writeSignature } from '@dxcontainer/writer';
import type { DxilModule } from '../metadata/module';
import { ShaderFlag } from '../metadata/shader-flags';
import { isBefore, printVersion } from '../metadata/version';
import { deriveFeatures } from './features';
import { derivePsvBytes } from './psv';
import { shaderOf } from './shader';
import { deriveSignature } from './signature';

/** Whether a module is a library that is only meant for linking: the target `lib_6_x`. */
export function isForLinking({ stage, shaderModel }: DxilModule): boolean {
  return stage === ShaderKind.Library && shaderModel.minor === 15;
}

/** Why the parts of a module cannot be derived with certainty, in words. Nothing when they can. */
export function whyNotDerivable(dxil: DxilModule): string | undefined {
  const { shaderModel, validatorVersion, shaderFlags } = dxil;
  if (!isBefore(shaderModel, 6, 11) && !isForLinking(dxil))
    return `Shader Model ${printVersion(shaderModel)} is newer than 6.10, the last one known`;
  if (validatorVersion.major !== 0 && !isBefore(validatorVersion, 1, 11)) {
    return `validator ${printVersion(validatorVersion)} is newer than 1.10, the last one whose parts are known`;
  }
  const hasUnknownFlags = shaderFlags >= 2n * BigInt(ShaderFlag.RequiresGroup);
  return hasUnknownFlags ? `some of the shader flags 0x${shaderFlags.toString(16)} are not known` : undefined;
}

/**
 * The parts that follow from the metadata of a shader, in DXC's order: SFI0, ISG1, OSG1, PSG1 where it has elements,
 * and PSV0.
 *
 * @example
 * const parts = deriveParts(readDxil(module));
 *
 * @throws DxError `library` for a library, which has `deriveRuntimeData` instead, and `bad-metadata` for a signature
 * that no part can hold.
 */
export function deriveParts(dxil: DxilModule): PartData[] {
  expectObject(dxil, 'dxil');
  const parts = [{ name: 'SFI0', data: writeFeatures(deriveFeatures(dxil)) }];
  for (const [name, which] of [
    ['ISG1', 'input'],
    ['OSG1', 'output'],
    ['PSG1', 'patchOrPrim'],
  ] as const) {
    if (name === 'PSG1' && shaderOf(dxil).signatures.patchOrPrim.length === 0) continue;
    parts.push({ name, data: placed(dxil.place, () => writeSignature(name, deriveSignature(dxil, which))) });
  }
  return [...parts, { name: 'PSV0', data: derivePsvBytes(dxil) }];
}
