import { asTuple, asUnsigned, type Module } from '@dxcontainer/bitcode';
import { isBefore, printVersion, type Version } from '@dxcontainer/dxil';
import { ShaderKind } from '@dxcontainer/format';
import type { Context } from '../context';
import { atNode, type Site } from '../violation';
import { aShader, quoted } from '../words';

/** The rules are those of Shader Model 6.9 and validator 1.9. */
export const newestMinor = 9;

/** `lib_6_x`, a library that is only meant for linking. */
export const linkingMinor = 15;

const triple = 'dxil-ms-dx';

/** The first shader model of the stages that Shader Model 6.0 lacks. */
const firstModels: Partial<Record<number, number>> = {
  [ShaderKind.Library]: 1,
  [ShaderKind.Mesh]: 5,
  [ShaderKind.Amplification]: 5,
};

/** Read apart from the other metadata, since a newer module may hold what cannot be read. */
function statedVersion(module: Module, name: string): Version {
  const first = name === 'dx.shaderModel' ? 1 : 0;
  const [major = 0, minor = 0] = asTuple(module.namedMetadata.get(name)?.[0])?.slice(first).map(asUnsigned) ?? [];
  return { major, minor };
}

/** What makes a module newer than the rules, such as `Shader Model 6.12`. Undefined when nothing does. */
export function whatIsNewer(module: Module): string | undefined {
  const [model, validator] = [statedVersion(module, 'dx.shaderModel'), statedVersion(module, 'dx.valver')];
  const isForLinking = model.major === 6 && model.minor === linkingMinor;
  if (model.major > 0 && !isForLinking && !isBefore(model, 6, newestMinor + 1))
    return `Shader Model ${printVersion(model)}`;
  if (validator.major > 0 && !isBefore(validator, 1, newestMinor + 1)) return `validator ${printVersion(validator)}`;
  return undefined;
}

/** Checks the target, the shader model, and the version of DXIL that goes with it. */
export function checkVersions({ module, dxil, report, isLibrary }: Context): void {
  const at = (name: string): Site => atNode(module.namedMetadata.get(name)?.[0]);
  if (module.triple !== triple) {
    report.add('target-triple', `The target triple is ${quoted(module.triple)}, but must be "${triple}".`);
  }
  for (const name of ['dx.version', 'dx.valver', 'dx.shaderModel']) {
    const nodes = module.namedMetadata.get(name);
    const length = name === 'dx.shaderModel' ? 3 : 2;
    if (nodes === undefined || (nodes.length === 1 && nodes[0].operands.length === length)) continue;
    report.add('bad-metadata', `!${name} must hold one node, of ${length} operands.`, at(name));
  }
  const { stage, shaderModel, dxilVersion } = dxil;
  const model = `Shader Model ${printVersion(shaderModel)}`;
  const first = firstModels[stage] ?? 0;
  if (shaderModel.major !== 6 || shaderModel.minor < first || (shaderModel.minor === linkingMinor && !isLibrary)) {
    const what = isLibrary ? 'a library' : aShader(stage);
    report.add(
      'unknown-shader-model',
      `${model} is not one for ${what}: use 6.${first} to 6.${newestMinor}.`,
      at('dx.shaderModel'),
    );
    return;
  }
  if (shaderModel.minor === linkingMinor) return;
  if (dxil.validatorVersion.major === 0) {
    const message = `!dx.valver is ${printVersion(dxil.validatorVersion)}, which marks a module that no validator may sign. Use 1.0 to 1.${newestMinor}.`;
    report.add('validator-version', message, at('dx.valver'));
  }
  if (dxilVersion.major !== 1 || dxilVersion.minor !== shaderModel.minor) {
    const message = `${model} needs DXIL version 1.${shaderModel.minor}, but !dx.version is ${printVersion(dxilVersion)}.`;
    report.add('dxil-version', message, at('dx.version'));
  }
}
