import type { Body, GlobalFunction } from '@dxcontainer/bitcode';
import { type RdatSubobject, ShaderKind, StateObjectFlag, SubobjectKind } from '@dxcontainer/format';
import type { EntryPoint } from '../metadata/entry-point';
import type { DxilModule } from '../metadata/module';
import type { DxilResource } from '../metadata/resources';
import { hasShaderFlag, ShaderFlag, type ShaderFlagName } from '../metadata/shader-flags';
import { isBefore } from '../metadata/version';
import { allStages, stagesNamed } from '../operations/operation';
import { type Analysis, callersOf } from './analyse';
import { barrierNeedsOf } from './barriers';
import type { Code, OperationCall } from './code';
import { findFunctionFlags, isAtomic64, isMeshStage } from './function-flags';
import { findModuleFlags } from './module-flags';

/** What a function asks of the shader that it becomes part of. From validator 1.8, that includes what it calls. */
export interface Requirement {
  /** Bits of `ShaderFlag`. */
  flags: bigint;
  /** A bit for each `ShaderKind` that may run it. */
  stages: number;
  /** The minor version of the first shader model that can run it. */
  since: number;
}

/** What the code of a module needs, by the rules of the module's validator version. */
export interface Requirements {
  functions: Map<GlobalFunction, Requirement>;
  /** The shader flags that the module should state. Those that no code implies are as it states them. */
  flags: bigint;
  /** The resources on which the code does 64-bit atomics. */
  atomic64Resources: Set<DxilResource>;
}

/** The stages that come before a stage in `ShaderKind`. */
const stagesBefore = (stage: number): number => (1 << stage) - 1;

/** The stages and the first shader model of one call, which may be narrower than those of its operation. */
export function findCallLimits(dxil: DxilModule, body: Body, call: OperationCall): Omit<Requirement, 'flags'> {
  const { operation } = call;
  const validator = dxil.validatorVersion;
  const isLibrary = dxil.stage === ShaderKind.Library;
  const { stages, name } = operation;
  const since = isLibrary ? operation.linkedSince : operation.since;
  if (operation.flags.includes('UsesDerivatives') && name !== 'SampleCmpBias' && isBefore(validator, 1, 8))
    return { stages: stages & ~stagesNamed(['Compute', 'Mesh', 'Amplification']), since };
  if (isBefore(validator, 1, 5)) return { stages: operation.isWave ? stagesBefore(ShaderKind.Mesh) : stages, since };
  const barrier = barrierNeedsOf(body, call);
  if (barrier?.reordering) return { stages: stages & stagesNamed(['Library', 'RayGeneration']), since: 9 };
  if (barrier !== undefined) {
    const groups = barrier.group ? stagesNamed(['Library', 'Compute', 'Mesh', 'Amplification', 'Node']) : allStages;
    return {
      stages: stages & (barrier.node ? stagesNamed(['Library', 'Node']) : groups),
      since: barrier.fitsOldBarrier ? since : operation.since,
    };
  }
  if (isAtomic64(body, call)) return { stages, since: 6 };
  // Validator 1.6 did not know that the linker can rewrite the handles of Shader Model 6.6.
  const isNewHandle = name === 'AnnotateHandle' || name === 'CreateHandleFromBinding';
  return {
    stages,
    since: isNewHandle && !isBefore(validator, 1, 6) && isBefore(validator, 1, 7) ? operation.since : since,
  };
}

function findOwnLimits(dxil: DxilModule, { body, calls }: Code): Omit<Requirement, 'flags'> {
  let [stages, since] = [allStages, 0];
  for (const call of calls) {
    const limits = findCallLimits(dxil, body, call);
    stages &= limits.stages;
    since = Math.max(since, limits.since);
  }
  return { stages, since };
}

/** Passes each function's needs on to its callers until nothing changes, which also ends for recursive code. */
function passToCallers(analysis: Analysis, functions: Map<GlobalFunction, Requirement>): void {
  const callers = callersOf(analysis);
  const pending = new Set(functions.keys());
  for (const callee of pending) {
    pending.delete(callee);
    const inner = functions.get(callee) as Requirement;
    for (const caller of callers.get(callee) ?? []) {
      const { flags, stages, since } = functions.get(caller) as Requirement;
      const merged = { flags: flags | inner.flags, stages: stages & inner.stages, since: Math.max(since, inner.since) };
      if (merged.flags === flags && merged.stages === stages && merged.since === since) continue;
      functions.set(caller, merged);
      pending.add(caller);
    }
  }
}

/** The first shader model of each flag that came after 6.0, apart from native 16-bit types. */
const flagModels: [ShaderFlagName, number][] = [
  ['SampleCmpWithGradientOrBias', 8],
  ['ExtendedCommandInfo', 8],
  ['AdvancedTextureOps', 7],
  ['WriteableMSAATextures', 7],
  ['AtomicInt64OnTypedResource', 6],
  ['AtomicInt64OnGroupShared', 6],
  ['AtomicInt64OnHeapResource', 6],
  ['ResourceDescriptorHeapIndexing', 6],
  ['SamplerDescriptorHeapIndexing', 6],
  ['Raytracing_Tier_1_1', 5],
  ['SamplerFeedback', 5],
  ['ShadingRate', 4],
  ['ViewID', 1],
  ['Barycentrics', 1],
];

function firstModelOfFlags(flags: bigint, isOldValidator: boolean): number {
  const has = (name: ShaderFlagName): boolean => hasShaderFlag(flags, ShaderFlag[name]);
  // Before 1.8 the validator looked only at the flags of Shader Models 6.1 and 6.2.
  const since = flagModels.find(([name, model]) => (model === 1 || !isOldValidator) && has(name))?.[1] ?? 0;
  return Math.max(since, has('LowPrecisionPresent') && has('UseNativeLowPrecision') ? 2 : 0);
}

function firstModelOfEntry({ stage, waveSize }: EntryPoint, usesDerivatives: boolean): number {
  if (stage === ShaderKind.Node || (waveSize !== undefined && waveSize.maximum !== waveSize.minimum)) return 8;
  if (waveSize !== undefined || (usesDerivatives && (stage === ShaderKind.Compute || isMeshStage(stage)))) return 6;
  if (isMeshStage(stage)) return 5;
  return stage > ShaderKind.Library ? 3 : 0;
}

/** Narrows what a function's code needs by what is known of the function: its stage, and the stages that exist. */
function applyEntry(requirement: Requirement, entry: EntryPoint | undefined, { validatorVersion }: DxilModule): void {
  const isOld = isBefore(validatorVersion, 1, 8);
  const firstUnknown = isBefore(validatorVersion, 1, 5)
    ? ShaderKind.Mesh
    : isOld
      ? ShaderKind.Node
      : ShaderKind.Node + 1;
  requirement.stages &= entry === undefined ? stagesBefore(firstUnknown) : 1 << entry.stage;
  requirement.since = Math.max(requirement.since, firstModelOfFlags(requirement.flags, isOld));
  if (entry === undefined || isOld) return;
  const usesDerivatives = hasShaderFlag(requirement.flags, ShaderFlag.UsesDerivatives);
  if (usesDerivatives && isMeshStage(entry.stage))
    requirement.flags |= BigInt(ShaderFlag.DerivativesInMeshAndAmpShaders);
  requirement.since = Math.max(requirement.since, firstModelOfEntry(entry, usesDerivatives));
}

/** Validators 1.5 to 1.7 set the flag of ray tracing 1.1 on every function of a library with one of its subobjects. */
function flagsOfSubobjects({ validatorVersion }: DxilModule, subobjects: readonly RdatSubobject[]): bigint {
  if (isBefore(validatorVersion, 1, 5) || !isBefore(validatorVersion, 1, 8)) return 0n;
  const isNew = ({ kind, flags = 0 }: RdatSubobject): boolean =>
    kind === SubobjectKind.RaytracingPipelineConfig1 ||
    (kind === SubobjectKind.StateObjectConfig && (flags & StateObjectFlag.AllowStateObjectAdditions) !== 0);
  return subobjects.some(isNew) ? BigInt(ShaderFlag.Raytracing_Tier_1_1) : 0n;
}

/** The entry points of a module by the names of their functions. */
export function entriesByFunction({ entryPoints }: DxilModule): Map<string | undefined, EntryPoint> {
  return new Map(entryPoints.map((entry) => [entry.functionName, entry]));
}

/** What each function's own instructions need. */
interface OwnNeeds {
  functions: Map<GlobalFunction, Readonly<Requirement>>;
  atomic64Resources: Set<DxilResource>;
}

/** An edit asks for these to correct the flags, to derive RDAT and to validate. */
const knownNeeds = new WeakMap<Analysis, OwnNeeds>();

function findOwnNeeds(analysis: Analysis, entries: Map<string | undefined, EntryPoint>): OwnNeeds {
  const known = knownNeeds.get(analysis);
  if (known !== undefined) return known;
  const needs: OwnNeeds = { functions: new Map(), atomic64Resources: new Set() };
  for (const [each, code] of analysis.functions) {
    const flags = findFunctionFlags(analysis.dxil, code, entries.get(each.name), needs.atomic64Resources);
    needs.functions.set(each, { flags, ...findOwnLimits(analysis.dxil, code) });
  }
  knownNeeds.set(analysis, needs);
  return needs;
}

/**
 * Finds what a module's code needs: its shader flags, and for each function the stages and shader models that can run
 * it. A library's subobjects matter only to validators 1.5 to 1.7.
 *
 * @example
 * const { flags } = findRequirements(analyse(module));
 * hasShaderFlag(flags, ShaderFlag.WaveOps); // true if any function has a wave operation
 */
export function findRequirements(analysis: Analysis, subobjects: readonly RdatSubobject[] = []): Requirements {
  const { dxil } = analysis;
  const entries = entriesByFunction(dxil);
  const own = findOwnNeeds(analysis, entries);
  const functions = new Map<GlobalFunction, Requirement>();
  const commonFlags = flagsOfSubobjects(dxil, subobjects);
  for (const [each, { flags, stages, since }] of own.functions)
    functions.set(each, { flags: flags | commonFlags, stages, since });
  if (!isBefore(dxil.validatorVersion, 1, 8)) passToCallers(analysis, functions);
  let flags = 0n;
  for (const [each, requirement] of functions) {
    applyEntry(requirement, entries.get(each.name), dxil);
    flags |= requirement.flags;
  }
  return { functions, flags: findModuleFlags(dxil, flags), atomic64Resources: new Set(own.atomic64Resources) };
}
