import { enumName, RdefProgramType, ShaderKind, type Statistics } from '@dxcontainer/format';
import {
  type Container,
  findPart,
  findProgramPart,
  readResourceDefinitions,
  readStatistics,
} from '@dxcontainer/reader';
import { GlobalFlag, hasRanges, readSm5Declarations, type Sm5Declarations } from '@dxcontainer/sm5';
import type { InstructionCounts } from '../model/reflection';
import type { StageFacts } from '../model/stage';
import type { Guard, Source } from '../source';
import { addReadsOfCode } from './constant-reads';
import { declaredBinding } from './declared-bindings';
import { definedBindings } from './defined-bindings';
import { matchBindings } from './match-bindings';

function factsOf(shaderKind: number, declared: Sm5Declarations, counted?: Statistics): StageFacts<number> {
  const isPixel = shaderKind === ShaderKind.Pixel;
  return {
    threads: declared.threads,
    groupSharedBytes: shaderKind === ShaderKind.Compute ? declared.groupSharedBytes : undefined,
    inputPrimitive: declared.inputPrimitive,
    outputTopology: declared.outputTopology,
    maxVertexCount: declared.maxVertexCount,
    instanceCount: shaderKind === ShaderKind.Geometry ? (declared.instanceCount ?? 1) : undefined,
    inputControlPoints: declared.inputControlPoints,
    outputControlPoints: declared.outputControlPoints,
    tessellatorDomain: declared.tessellatorDomain,
    tessellatorPartitioning: declared.tessellatorPartitioning,
    tessellatorOutputPrimitive: declared.tessellatorOutputPrimitive,
    // 64 is the limit that holds where the shader states none.
    maxTessFactor: shaderKind === ShaderKind.Hull ? (declared.maxTessFactor ?? 64) : undefined,
    earlyDepthStencil: isPixel ? (declared.globalFlags & GlobalFlag.forceEarlyDepthStencil) !== 0 : undefined,
    sampleFrequency: isPixel && counted !== undefined ? counted.sampleFrequency !== 0 : undefined,
  };
}

function countsOf(counted: Statistics): InstructionCounts {
  return {
    total: counted.instructionCount,
    float: counted.floatInstructions,
    int: counted.intInstructions,
    uint: counted.uintInstructions,
    dynamicFlowControl: counted.dynamicFlowControl,
    array: counted.arrayInstructions,
    cut: counted.cutInstructions,
    emit: counted.emitInstructions,
    textureNormal: counted.textureNormalInstructions,
    textureLoad: counted.textureLoadInstructions,
    textureCompare: counted.textureCompInstructions,
    textureBias: counted.textureBiasInstructions,
    textureGradient: counted.textureGradientInstructions,
    textureStore: counted.textureStoreInstructions ?? 0,
    barrier: counted.barrierInstructions ?? 0,
    interlocked: counted.interlockedInstructions ?? 0,
  };
}

/** What FXC's parts say: RDEF where it was kept, and otherwise the declarations of the program. */
export function readFxcSource(container: Pick<Container, 'parts'>, guard: Guard): Source | undefined {
  const [program, rdef, stat] = [findProgramPart(container), findPart(container, 'RDEF'), findPart(container, 'STAT')];
  const declarations = program && guard(() => readSm5Declarations(program));
  const definitions = rdef && guard(() => readResourceDefinitions(rdef));
  const version = declarations ?? definitions;
  if (version === undefined) return undefined;
  const stage = enumName(RdefProgramType, definitions?.programType ?? -1) as keyof typeof RdefProgramType;
  const shaderKind = declarations?.shaderKind ?? ShaderKind[stage] ?? -1;
  const counted = stat && guard(() => readStatistics(stat));
  const declared = declarations?.bindings.map(declaredBinding) ?? [];
  const defined = definitions && definedBindings(definitions);
  const matched = defined && declarations && matchBindings(defined, declared, hasRanges(declarations));
  if (matched && program) addReadsOfCode(matched.bindings, declarations.bindings, program);
  return {
    part: definitions === undefined && program !== undefined ? program.name : 'RDEF',
    format: 'dxbc',
    shaderKind,
    shaderModel: `${version.majorVersion}.${version.minorVersion}`,
    facts: declarations === undefined ? {} : factsOf(shaderKind, declarations, counted),
    bindings: matched?.bindings ?? defined ?? declared,
    compiler: definitions?.creator,
    statesUsage: true,
    instructionCounts: () => counted && countsOf(counted),
  };
}
