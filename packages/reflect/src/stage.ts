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
import type { Stage, StageFacts } from './model/stage';

/** The name of a value of `ShaderKind`, as the model spells it. */
export function stageName(shaderKind: number): Stage {
  const name = enumName(ShaderKind, shaderKind) ?? 'Unknown';
  return (name[0].toLowerCase() + name.slice(1)) as Stage;
}

/** The names of required features. From bit 40 on, RDAT holds hints, which require nothing. */
export function featureNames(features: bigint): string[] {
  return features === 0n ? [] : flagNames(FeatureFlag, BigInt.asUintN(40, features));
}

/** Gives each enum among a stage's facts its name. */
export function describeFacts(shaderKind: number, facts: StageFacts<number>): StageFacts {
  const name = (table: EnumTable, value?: number): string | undefined =>
    value === undefined ? undefined : printEnum(table, value);
  const patchSize = (facts.inputPrimitive ?? 0) - InputPrimitive.TriangleAdj;
  return {
    ...facts,
    inputPrimitive: patchSize > 0 ? 'Patch' : name(InputPrimitive, facts.inputPrimitive),
    inputControlPoints: patchSize > 0 ? patchSize : facts.inputControlPoints,
    outputTopology: name(shaderKind === ShaderKind.Mesh ? MeshOutputTopology : PrimitiveTopology, facts.outputTopology),
    tessellatorDomain: name(TessellatorDomain, facts.tessellatorDomain),
    tessellatorPartitioning: name(TessellatorPartitioning, facts.tessellatorPartitioning),
    tessellatorOutputPrimitive: name(TessellatorOutputPrimitive, facts.tessellatorOutputPrimitive),
  };
}
