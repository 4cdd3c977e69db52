import { DxError, ShaderKind } from '@dxcontainer/format';

/** What a shader is compiled for, as in `dxc -T ps_6_6`. */
export interface Profile {
  /** A value of `ShaderKind`. */
  stage: number;
  major: number;
  minor: number;
}

/** The stages that have a profile: its letters, the stage's name, and the first minor version of Shader Model 6 with it. */
const stages: [letters: string, name: keyof typeof ShaderKind, firstMinor: number][] = [
  ['ps', 'Pixel', 0],
  ['vs', 'Vertex', 0],
  ['gs', 'Geometry', 0],
  ['hs', 'Hull', 0],
  ['ds', 'Domain', 0],
  ['cs', 'Compute', 0],
  ['lib', 'Library', 1],
  ['ms', 'Mesh', 5],
  ['as', 'Amplification', 5],
];
const latestMinor = 10;

/** DXC's number for the minor version of `lib_6_x`, a library that is still to be linked. */
const offlineMinor = 15;

/** The macro that holds each field of a profile. */
export const profileMacros: Record<keyof Profile, string> = {
  stage: '__SHADER_TARGET_STAGE',
  major: '__SHADER_TARGET_MAJOR',
  minor: '__SHADER_TARGET_MINOR',
};

function readProfile(text: string): Profile | undefined {
  const [, letters, major, minor] = /^([a-z]+)_([4-6])_(\d\d?|x)(?:_level_9_[013])?$/.exec(text.toLowerCase()) ?? [];
  const name = stages.find((stage) => stage[0] === letters)?.[1];
  return name && { stage: ShaderKind[name], major: Number(major), minor: minor === 'x' ? offlineMinor : Number(minor) };
}

/** Whether a text is a profile of Shader Model 4 to 6, such as `ps_6_6`. */
export function isShaderProfile(text: string): boolean {
  return readProfile(text) !== undefined;
}

/** The profile of a value of `ShaderKind` and a shader model, such as `ps_6_6`. A stage of ray tracing has none. */
export function printShaderProfile(stage: number, major: number, minor: number): string | undefined {
  const letters = stages.find(([, name]) => ShaderKind[name] === stage)?.[0];
  const text = `${letters}_${major}_${minor}`;
  return isShaderProfile(text) ? text : undefined;
}

export function parseProfile(text: string): Profile {
  const profile = readProfile(text);
  if (profile !== undefined) return profile;
  throw new DxError('bad-argument', `the target must be a profile such as ps_6_6, and not ${JSON.stringify(text)}`);
}

/** Every profile that DXC compiles for. */
export function listProfiles(): Profile[] {
  return stages.flatMap(([, name, first]) =>
    Array.from({ length: latestMinor + 1 - first }, (_, index) => ({
      stage: ShaderKind[name],
      major: 6,
      minor: first + index,
    })),
  );
}

/** The macros that DXC 1.9 defines by default. Below Shader Model 6 the compiler is FXC, so those that name DXC are left out. */
export function predefinedMacros(profile: Profile): [name: string, value: number][] {
  const ofCompiler = {
    __hlsl_dx_compiler: 1,
    __clang__: 1,
    __HLSL_VERSION: 2021,
    __DXC_VERSION_MAJOR: 1,
    __DXC_VERSION_MINOR: 9,
    __DXC_VERSION_RELEASE: 2607,
    __DXC_VERSION_COMMITS: 0,
  };
  return [
    ...(profile.major < 6 ? [] : Object.entries(ofCompiler)),
    ...stages.map(([, name]): [string, number] => [`__SHADER_STAGE_${name.toUpperCase()}`, ShaderKind[name]]),
    [profileMacros.stage, profile.stage],
    [profileMacros.major, profile.major],
    [profileMacros.minor, profile.minor],
  ];
}
