import type { DxilModule } from '@dxcontainer/dxil';
import { SemanticKind, ShaderKind, TessellatorDomain } from '@dxcontainer/format';
import { findPart, holdsModule } from '@dxcontainer/reader';
import {
  findRdefContradictions,
  hasRegister,
  isCodeReplaced,
  reflectOutline,
  type ShaderView,
} from '@dxcontainer/reflect';
import { type Finding, finding } from '../finding';

/** The most resources that one check names. */
const maxNamed = 20;

/** A library may leave registers to be chosen when it is linked. */
export function checkRegisters(view: ShaderView, { stage, resources }: DxilModule): Finding[] {
  if (stage !== ShaderKind.Library || resources.every(({ lowerBound }) => lowerBound < 0xffffffff)) return [];
  const lacking = reflectOutline(view).outline.resources?.filter((resource) => !hasRegister(resource)) ?? [];
  const names = lacking.slice(0, maxNamed).map(({ name, type }) => name ?? `a ${type}`);
  const subject = `${names.join(', ')}${lacking.length > maxNamed ? ' and others' : ''}`;
  const message =
    `${subject} ${lacking.length === 1 ? 'has' : 'have'} no register, so a state object cannot use the library until it is linked. ` +
    "Give each a register in the source, or compile with DXC's -auto-binding-space.";
  return [finding('resource-no-register', message)];
}

/**
 * A domain shader must declare all that the hull shader outputs, which always includes the tessellation factors. With no
 * patch constants at all it also has no PSG1 part, and Direct3D does not load it.
 */
export function checkTessellationFactors({ stage, entryPoints: [entry] }: DxilModule): Finding[] {
  if (stage !== ShaderKind.Domain) return [];
  const { patchOrPrim } = entry.signatures;
  const lacks = (kind: number): boolean => !patchOrPrim.some((element) => element.kind === kind);
  const names = lacks(SemanticKind.TessFactor) ? ['SV_TessFactor'] : [];
  const hasInside = entry.tessellatorDomain !== TessellatorDomain.IsoLine;
  if (hasInside && lacks(SemanticKind.InsideTessFactor)) names.push('SV_InsideTessFactor');
  if (names.length === 0) return [];
  const advice = `Add ${names.join(' and ')} to its inputs, as the hull shader outputs them, and compile it again.`;
  return patchOrPrim.length === 0
    ? [
        finding('missing-part', `The domain shader declares no patch constants, so it has no PSG1 part. ${advice}`, {
          part: 'PSG1',
        }),
      ]
    : [finding('tessellation-factors-missing', `The domain shader can follow no hull shader. ${advice}`)];
}

/** Compares FXC's reflection with the declarations of its code. */
export function checkDefinitions(view: ShaderView): Finding[] {
  const place = { part: 'RDEF', offset: findPart(view, 'RDEF')?.offset };
  const outcome = 'A program that asks Direct3D for the reflection will bind the wrong thing.';
  return findRdefContradictions(view)
    .slice(0, maxNamed)
    .map((reason) => finding('rdef-mismatch', `The reflection is not that of the code: ${reason}. ${outcome}`, place));
}

/** Finds the reflection and debug modules that describe other code. A stale hash is a finding of its own. */
export function checkDescribingParts(view: ShaderView, isHashStale: boolean): Finding[] {
  const modules = view.parts.filter((part) => ['STAT', 'ILDB'].includes(part.name) && holdsModule(part));
  for (const part of modules) view.module(part);
  if (modules.length === 0 || isHashStale || !isCodeReplaced(view)) return [];
  const message = `The code was replaced after compiling, so ${modules.map(({ name }) => name).join(' and ')} may describe other code.`;
  return [finding('stale-parts', message, { part: modules[0].name, offset: modules[0].offset }, 'assemble')];
}
