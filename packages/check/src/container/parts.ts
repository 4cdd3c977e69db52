import { attempt, DxError, type Part, partDescriptions, ShaderKind, signaturePartNames } from '@dxcontainer/format';
import { type Container, findPart, partDecoders, stageOf } from '@dxcontainer/reader';
import { ShaderView } from '@dxcontainer/reflect';
import { type Finding, finding, findingOf } from '../finding';
import { type DerivedParts, isAsDerived } from './derived';

/**
 * Decodes each known part. `sound` has those that can be read, so that later checks need not fail on the rest again.
 * A part that equals the one `derived` from the module is sound without being decoded.
 */
export function checkParts(view: ShaderView, derived: DerivedParts): { findings: Finding[]; sound: ShaderView } {
  const stage = stageOf(view);
  const findings: Finding[] = [];
  const seen = new Set<string>();
  const sound = view.parts.filter((part) => {
    const { name, offset } = part;
    const decode = partDecoders.get(name);
    if (decode === undefined) return true;
    if (seen.has(name)) {
      findings.push(
        finding('duplicate-part', `The container has more than one ${name} part, and only one can count.`, {
          part: name,
          offset,
        }),
      );
      return false;
    }
    seen.add(name);
    if (isAsDerived(part, derived)) return true;
    const result = attempt(() => (name === 'RDAT' ? view.runtimeData(part) : decode(part, stage)));
    if (result instanceof DxError) findings.push(findingOf('malformed-part', result));
    return !(result instanceof DxError);
  });
  return { findings, sound: new ShaderView(sound, view) };
}

function requiredParts(program: Part, stage: number): (readonly string[])[] {
  if (program.name === 'DXIL' && stage === ShaderKind.Library) return [['RDAT']];
  const { input, output, patchOrPrim } = signaturePartNames;
  const hasPatches = stage === ShaderKind.Hull || stage === ShaderKind.Domain;
  const signatures = hasPatches ? [input, output, patchOrPrim] : [input, output];
  return program.name === 'DXIL' ? [['PSV0'], ...signatures] : signatures;
}

/** Says that a part is missing. */
export function missingPart(names: readonly string[], isRebuildable: boolean): Finding {
  const message = `The ${partDescriptions[names[0]]} part (${names.join(' or ')}) is missing.`;
  const place = { part: names[0] };
  return isRebuildable
    ? finding('missing-part', message, place, 'assemble')
    : finding('missing-part', `${message} Compile the shader again.`, place);
}

/** The parts without which Direct3D does not load a program of this stage. */
export function checkRequiredParts(container: Pick<Container, 'parts'>, program: Part, stage: number): Finding[] {
  return requiredParts(program, stage)
    .filter((names) => findPart(container, ...names) === undefined)
    .map((names) => missingPart(names, program.name === 'DXIL'));
}

const commonParts = ['DXIL', 'ILDB', 'ILDN', 'STAT', 'RDEF', 'SFI0', 'HASH', 'PRIV'];
const shaderParts = [...commonParts, 'ISG1', 'OSG1', 'PSV0', 'RTS0'];
const libraryParts = [...commonParts, 'RDAT', 'VERS'];

/** The parts beside a DXIL program that Direct3D passes over, and that DXC's validator refuses. */
export function checkUnexpectedParts({ parts }: Pick<Container, 'parts'>, stage: number): Finding[] {
  const isLibrary = stage === ShaderKind.Library;
  const hasThirdSignature = stage === ShaderKind.Hull || stage === ShaderKind.Domain || stage === ShaderKind.Mesh;
  const expected = isLibrary ? libraryParts : hasThirdSignature ? [...shaderParts, 'PSG1'] : shaderParts;
  const firstPrivate = findPart({ parts }, 'PRIV');
  return parts.flatMap((part) => {
    const { name, offset } = part;
    if (name === 'PRIV' ? part === firstPrivate : expected.includes(name)) return [];
    const what = `${name === 'PRIV' ? 'a second' : 'a'} ${name} part in ${isLibrary ? 'a library' : 'this kind of shader'}`;
    return finding('unexpected-part', `DXC's validator does not accept ${what}.`, { part: name, offset });
  });
}
