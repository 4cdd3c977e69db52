import { enumName, ShaderKind } from '@dxcontainer/format';
import { GlobalFlag, type Instruction, type OpcodeInfo, type OpcodeName, SyncFlag } from '@dxcontainer/sm5';
import type { Scope } from './scope';

/** Where an opcode or a register may be used. */
export interface Availability {
  stages?: readonly number[];
  /** The first shader model, times ten. */
  since?: number;
}

const { Pixel, Vertex, Geometry, Hull, Domain, Compute } = ShaderKind;

const stagesByName: readonly (readonly [names: RegExp, stages: readonly number[]])[] = [
  // The sampling instructions among these take derivatives.
  [/^(discard|deriv_.*|lod|eval_.*|sample(_[bc])?(_cl_s)?|dcl_input_ps.*)$/, [Pixel]],
  [/^(emit.*|cut.*|dcl_(outputtopology|inputprimitive|maxout|stream|gsinstances))$/, [Geometry]],
  [/^(hs_.*|dcl_(hs_.*|output_control_point_count|tessellator_(partitioning|output_primitive)))$/, [Hull]],
  [/^dcl_(input_control_point_count|tessellator_domain)$/, [Hull, Domain]],
  [/^dcl_(thread_group|tgsm_.*)$/, [Compute]],
  [/^dcl_input_s[ig]v$/, [Vertex, Geometry, Hull, Domain]],
];

/** Opcodes are numbered in the order of the models that added them. */
const firstOf41 = 108;
const firstOf50 = 113;
/** What Direct3D 11 also runs on the hardware of Shader Model 4. */
const downLevel = /^(sync|dcl_thread_group|(dcl_(uav|resource|tgsm)|ld|store)_(raw|structured))$/;

/** The global flags that instructions need. */
const flagsByName: readonly (readonly [names: RegExp, flag: keyof typeof GlobalFlag])[] = [
  [/^(d(add|max|min|mul|eq|ge|lt|ne|movc?|tof)|ftod)$/, 'enableDoublePrecisionFloatOps'],
  [/^(d(div|fma|rcp|toi|tou)|[iu]tod)$/, 'enable11_1DoubleExtensions'],
  [/^msad$/, 'enable11_1ShaderExtensions'],
];

interface OpcodeNeeds extends Availability {
  flag?: keyof typeof GlobalFlag;
}

const needsByOpcode: (OpcodeNeeds | undefined)[] = [];

function findNeeds({ opcode, name }: OpcodeInfo): OpcodeNeeds {
  return {
    stages: stagesByName.find(([names]) => names.test(name))?.[1],
    since: opcode < firstOf41 || downLevel.test(name) ? 40 : opcode < firstOf50 ? 41 : 50,
    flag: flagsByName.find(([names]) => names.test(name))?.[1],
  };
}

const stageName = (stage: number): string => enumName(ShaderKind, stage)?.toLowerCase() ?? 'library';
const printModel = (model: number): string => (model / 10).toFixed(1);

/** Whether the program's stage and model have something. */
export function isAvailable({ stage, model }: Scope, { stages, since = 40 }: Availability): boolean {
  // A library's functions may be linked into any stage.
  return model >= since && (stages === undefined || stage > Compute || stages.includes(stage));
}

/** Says why the program's stage or model lacks something. */
export function reportUnavailable(scope: Scope, what: string, { stages, since = 40 }: Availability): void {
  const { stage, model, report } = scope;
  if (stages !== undefined && !isAvailable(scope, { stages, since: 0 })) {
    report.add(
      'code-stage',
      `${what} is for ${stages.map(stageName).join(' or ')} shaders, and this is a ${stageName(stage)} shader.`,
    );
  } else
    report.add(
      'code-model',
      `${what} needs Shader Model ${printModel(since)}, and this shader is ${printModel(model)}.`,
    );
}

/** Checks that the stage, the shader model and the global flags allow an instruction. */
export function checkAvailable(scope: Scope, { name, mode }: Instruction, info: OpcodeInfo): void {
  needsByOpcode[info.opcode] ??= findNeeds(info);
  const needs = needsByOpcode[info.opcode] as OpcodeNeeds;
  if (!isAvailable(scope, needs)) reportUnavailable(scope, name, needs);
  else if (needs.flag !== undefined && (scope.globalFlags & GlobalFlag[needs.flag]) === 0) {
    scope.report.add('code-undeclared', `${name} needs ${needs.flag} in dcl_globalFlags.`);
  } else if (name === 'sync' && mode !== SyncFlag.uglobal && !isAvailable(scope, { stages: [Compute] })) {
    reportUnavailable(scope, 'Any sync but sync_uglobal', { stages: [Compute] });
  }
}

const requiredByStage: Readonly<Record<number, readonly OpcodeName[] | undefined>> = {
  [Geometry]: ['dcl_inputprimitive', 'dcl_outputtopology', 'dcl_maxout'],
  [Hull]: [
    'dcl_input_control_point_count',
    'dcl_output_control_point_count',
    'dcl_tessellator_domain',
    'dcl_tessellator_partitioning',
    'dcl_tessellator_output_primitive',
  ],
  [Domain]: ['dcl_tessellator_domain'],
  [Compute]: ['dcl_thread_group'],
};

/** Checks, at the end, that the shader model has the stage, and that the program declares what the stage needs. */
export function checkTarget(scope: Scope): void {
  const { stage, model, report, seen } = scope;
  if ((stage === Hull || stage === Domain) && model < 50)
    reportUnavailable(scope, `A ${stageName(stage)} shader`, { since: 50 });
  for (const name of requiredByStage[stage] ?? []) {
    if (!seen.has(name)) report.add('code-declaration', `A ${stageName(stage)} shader needs ${name}.`);
  }
}
