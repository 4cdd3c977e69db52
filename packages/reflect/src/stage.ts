import {
  type EnumTable,
  enumName,
  FeatureFlag,
  flagNames,
  InputPrimitive,
  MeshOutputTopology,
  PrimitiveTopology,
  printEnum,
  ShaderKind,
  TessellatorDomain,
  TessellatorOutputPrimitive,
  TessellatorPartitioning,
} from '@dxcontainer/format';
import type { Feature, Stage, StageFacts } from './model/stage';

/** The name of a value of `ShaderKind`, as the model spells it. */
export function stageName(shaderKind: number): Stage {
  const name = enumName(ShaderKind, shaderKind) ?? 'Unknown';
  return (name[0].toLowerCase() + name.slice(1)) as Stage;
}

/** The names of required features. From bit 40 on, RDAT holds hints, which require nothing. */
export function featureNames(features: bigint): Feature[] {
  return features === 0n ? [] : (flagNames(FeatureFlag, BigInt.asUintN(40, features)) as Feature[]);
}

function enumOfFact(key: string, shaderKind: number): EnumTable | undefined {
  if (key === 'inputPrimitive') return InputPrimitive;
  if (key === 'outputTopology') return shaderKind === ShaderKind.Mesh ? MeshOutputTopology : PrimitiveTopology;
  if (key === 'tessellatorDomain') return TessellatorDomain;
  if (key === 'tessellatorPartitioning') return TessellatorPartitioning;
  return key === 'tessellatorOutputPrimitive' ? TessellatorOutputPrimitive : undefined;
}

/** The facts that a stage has, with a name for each enum. */
export function describeFacts(shaderKind: number, facts: StageFacts<number>): StageFacts {
  const described: Record<string, unknown> = {};
  for (const key in facts) {
    const value = facts[key as keyof StageFacts];
    if (value === undefined) continue;
    const table = enumOfFact(key, shaderKind);
    described[key] = table === undefined ? value : printEnum(table, value as number);
  }
  const patchSize = (facts.inputPrimitive ?? 0) - InputPrimitive.TriangleAdj;
  return patchSize > 0 ? { ...described, inputPrimitive: 'Patch', inputControlPoints: patchSize } : described;
}
