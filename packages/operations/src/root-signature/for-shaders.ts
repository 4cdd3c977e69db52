import { attempt, DxError, expectTextOrBytes, type RootSignature, unlessDamaged } from '@dxcontainer/format';
import { findProgramPart, openShader, readProgramVersion } from '@dxcontainer/reader';
import { reflectOutline } from '@dxcontainer/reflect';
import { chooseRootSignature, groupEqualRootSignatures, printShaderProfile } from '@dxcontainer/root-signature';
import { inVersion, type LoadedRootSignature, type RootSignatureOptions, readRootSignatures } from './load';

/** The profile that a shader was compiled for, such as `ps_6_6`. None where it has no program that can be read. */
export function profileOf(shader: Uint8Array): string | undefined {
  return unlessDamaged(() => {
    const part = findProgramPart(openShader(shader));
    if (part === undefined) return undefined;
    const { shaderKind, majorVersion, minorVersion } = readProgramVersion(part);
    return printShaderProfile(shaderKind, majorVersion, minorVersion);
  });
}

/** The definitions that belong to a shader's entry point, or to the functions of a library. */
function findOwn(shader: Uint8Array, definitions: LoadedRootSignature[]): LoadedRootSignature[] {
  const ofFunctions = definitions.filter(({ origin }) => origin === 'attribute' || origin === 'metadata');
  const reflected = ofFunctions.length === 0 ? undefined : unlessDamaged(() => reflectOutline(openShader(shader)));
  if (reflected === undefined) return [];
  const { entryPoint, functions = [] } = reflected.outline;
  const names = new Set([entryPoint, ...functions.map(({ name }) => name)]);
  return ofFunctions.filter(({ name }) => name !== undefined && names.has(name));
}

/**
 * Loads the root signature that a file has for a shader, or for the shaders of one pipeline. Each shader gives the
 * target's macros, and where the file has several root signatures, its entry point picks one. The options `target`,
 * `entry` and `macro` come first. The file is read once for each profile, so keep the loader for a batch. It throws a
 * `DxError` as `loadRootSignature` does, and where the shaders would get different root signatures.
 *
 * @example
 * const load = createRootSignatureLoader(readFileSync('shaders.hlsl'));
 * const signature = load([vertexShader, pixelShader]);
 */
export function createRootSignatureLoader(
  file: Uint8Array | string,
  options: RootSignatureOptions = {},
): (shaders: readonly Uint8Array[]) => RootSignature {
  expectTextOrBytes(file, 'file');
  const byTarget = new Map<string | undefined, LoadedRootSignature[] | DxError>();
  const readFor = (target: string | undefined): LoadedRootSignature[] => {
    const found = byTarget.get(target) ?? attempt(() => readRootSignatures(file, { ...options, target }));
    byTarget.set(target, found);
    if (found instanceof DxError) throw found;
    return found;
  };
  return (shaders) => {
    const targets = shaders.length === 0 ? [options.target] : shaders.map((each) => options.target ?? profileOf(each));
    const lists = targets.map(readFor);
    const needsPicking = options.entry === undefined && new Set(lists.flat()).size > 1;
    const own = needsPicking ? shaders.map((shader, index) => findOwn(shader, lists[index])) : [];
    const isPicked = own.some((list) => list.length > 0);
    // Text for one stage may be compiled out for another, so a stage that has none takes that of the others.
    const hasAny = (list: LoadedRootSignature[]): boolean =>
      list.some(({ name }) => options.entry === undefined || name === options.entry);
    const choices = (isPicked ? own : lists).filter(hasAny);
    const chosen = (choices.length > 0 ? choices : lists).map((list) => chooseRootSignature(list, options.entry));
    if (groupEqualRootSignatures(chosen).length > 1) {
      const names = [...new Set(isPicked ? chosen.map(({ name }) => name) : targets)].join(', ');
      const reason = `a pipeline has one root signature, but the file has different ones for ${names}`;
      throw new DxError('rootsig-ambiguous', reason, { file: options.file });
    }
    return inVersion(chosen[0].signature, options);
  };
}
