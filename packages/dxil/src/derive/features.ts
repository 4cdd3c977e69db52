import { type EnumTable, enumName, FeatureFlag } from '@dxcontainer/format';
import type { DxilModule } from '../metadata/module';
import { hasShaderFlag, ShaderFlag } from '../metadata/shader-flags';

/** Flags that DXC computes for each function of a library. It carries them to bits 40 and 41 wherever they are set. */
const functionFeatures: EnumTable = { UsesDerivatives: 2 ** 40, RequiresGroup: 2 ** 41 };

/** The bits of SFI0. Most shader flags are a feature of the same name, at another bit. */
export function deriveFeatures({ shaderFlags }: Pick<DxilModule, 'shaderFlags'>): bigint {
  let features = 0;
  for (let rest = shaderFlags; rest > 0n; rest &= rest - 1n) {
    const name = enumName(ShaderFlag, Number(rest & -rest)) ?? '';
    features += (FeatureFlag as EnumTable)[name] ?? functionFeatures[name] ?? 0;
  }
  if (hasShaderFlag(shaderFlags, ShaderFlag.LowPrecisionPresent)) {
    const isNative = hasShaderFlag(shaderFlags, ShaderFlag.UseNativeLowPrecision);
    features += isNative ? FeatureFlag.NativeLowPrecision : FeatureFlag.MinimumPrecision;
  }
  return BigInt(features);
}
