import { type EnumTable, FeatureFlag } from '@dxcontainer/format';
import type { DxilModule } from '../module';
import { hasShaderFlag, ShaderFlag } from '../shader-flags';

/** Flags that DXC computes for each function of a library. It carries them to bits 40 and 41 wherever they are set. */
const functionFeatures: EnumTable = { UsesDerivatives: 2 ** 40, RequiresGroup: 2 ** 41 };

/** The bits of SFI0. Most shader flags are a feature of the same name, at another bit. */
export function deriveFeatures({ shaderFlags }: Pick<DxilModule, 'shaderFlags'>): bigint {
  let features = 0;
  for (const name of Object.keys(ShaderFlag) as (keyof typeof ShaderFlag)[]) {
    const feature = (FeatureFlag as EnumTable)[name] ?? functionFeatures[name];
    if (feature !== undefined && hasShaderFlag(shaderFlags, ShaderFlag[name])) features += feature;
  }
  if (hasShaderFlag(shaderFlags, ShaderFlag.LowPrecisionPresent)) {
    const isNative = hasShaderFlag(shaderFlags, ShaderFlag.UseNativeLowPrecision);
    features += isNative ? FeatureFlag.NativeLowPrecision : FeatureFlag.MinimumPrecision;
  }
  return BigInt(features);
}
