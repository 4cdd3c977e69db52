import {
  type DxilModule,
  deriveFeatures,
  deriveParts,
  deriveSignature,
  printVersion,
  whyNotDerivable,
} from '@dxcontainer/dxil';
import {
  FeatureFlag,
  flagNames,
  type Part,
  printEnum,
  ShaderKind,
  type Signature,
  signatureElement,
  signaturePartNames,
} from '@dxcontainer/format';
import { type Container, findPart, readFeatures, readProgramWithSizes, readSignature } from '@dxcontainer/reader';
import type { ShaderView } from '@dxcontainer/reflect';
import { type Finding, finding } from '../finding';
import { type DerivedParts, isAsDerived } from './derived';
import { type Difference, listDifferences, namesIn, reportDifferences } from './differences';
import { missingPart } from './parts';
import { comparePsv } from './psv';
import { compareRuntimeData } from './runtime-data';

function compareHeader(part: Part, dxil: DxilModule): Difference[] {
  const { program, sizes } = readProgramWithSizes(part);
  const fields = [
    ['the stage of the header', printEnum(ShaderKind, program.shaderKind), printEnum(ShaderKind, dxil.stage)],
    [
      'the shader model of the header',
      `${program.majorVersion}.${program.minorVersion}`,
      printVersion(dxil.shaderModel),
    ],
    ['the size of the header, in words,', `${sizes.size}`, `${Math.ceil(part.data.length / 4)}`],
  ];
  return fields.flatMap(([path, stored, derived]) => (stored === derived ? [] : { path, stored, derived }));
}

/** Elements go by their semantic, since compilers differ in their order. */
function comparableSignature({ elements }: Signature): object {
  const keyed: Record<string, object> = Object.create(null);
  elements.forEach(({ name, index, stream, nameSlot, unused, minPrecision = 0, ...fields }, position) => {
    const key = `${name}${index}${stream ? ` (stream ${stream})` : ''}`;
    keyed[key in keyed ? `${key} (element ${position})` : key] = { ...fields, minPrecision };
  });
  return keyed;
}

function compareFeatures(part: Part, dxil: DxilModule): Difference[] {
  const [stored, derived] = [readFeatures(part), deriveFeatures(dxil)];
  return [
    ...flagNames(FeatureFlag, stored & ~derived).map((path) => ({ path, stored: 'set', derived: 'clear' })),
    ...flagNames(FeatureFlag, derived & ~stored).map((path) => ({ path, stored: 'clear', derived: 'set' })),
  ];
}

function compareDerivedParts(sound: Pick<Container, 'parts'>, dxil: DxilModule, derived: DerivedParts): Finding[] {
  // Deriving again throws the reason why it gave nothing.
  if (derived.size === 0) deriveParts(dxil);
  const differing = (...names: readonly string[]): Part | undefined => {
    const part = findPart(sound, ...names);
    return part && !isAsDerived(part, derived) ? part : undefined;
  };
  const [sfi0, psv0] = [differing('SFI0'), differing('PSV0')];
  const findings = sfi0 ? reportDifferences('features-mismatch', sfi0, compareFeatures(sfi0, dxil)) : [];
  for (const which of ['input', 'output', 'patchOrPrim'] as const) {
    const part = differing(...signaturePartNames[which]);
    if (part === undefined) continue;
    const [stored, own] = [readSignature(part), deriveSignature(dxil, which)].map(comparableSignature);
    findings.push(
      ...reportDifferences(
        'signature-mismatch',
        part,
        listDifferences(stored, own, (field) => namesIn(signatureElement, field)),
      ),
    );
  }
  return psv0
    ? findings.concat(
        reportDifferences('psv-mismatch', psv0, comparePsv(psv0, derived.get('PSV0') as Uint8Array, dxil)),
      )
    : findings;
}

function checkDerivedPartsAreThere(container: Pick<Container, 'parts'>, dxil: DxilModule): Finding[] {
  const findings: Finding[] = [];
  const hasPrimitives = dxil.stage === ShaderKind.Mesh && dxil.entryPoints[0].signatures.patchOrPrim.length > 0;
  if (hasPrimitives && !findPart(container, 'PSG1')) findings.push(missingPart(['PSG1'], true));
  if (findPart(container, 'SFI0')) return findings;
  if (deriveFeatures(dxil) !== 0n) return [...findings, missingPart(['SFI0'], true)];
  const message =
    "The part of required features (SFI0) is missing. The shader needs none, but DXC's validator wants the part.";
  return [...findings, finding('missing-empty-part', message, { part: 'SFI0' }, 'assemble')];
}

/**
 * Compares the program's header, SFI0, the signatures, PSV0 and RDAT with what follows from the module in a DXIL part.
 * `sound` has those of the container's parts that can be decoded.
 */
export function checkModule(
  container: Pick<Container, 'parts'>,
  sound: ShaderView,
  program: Part,
  derived: DerivedParts,
): Finding[] {
  const { dxil } = sound.module(program);
  const findings = reportDifferences('program-header-mismatch', program, compareHeader(program, dxil));
  if (container.parts.length === 1) return findings;
  const obstacle = whyNotDerivable(dxil);
  if (obstacle !== undefined) {
    return [...findings, finding('not-compared', `The other parts were not compared with the module: ${obstacle}.`)];
  }
  if (dxil.stage === ShaderKind.Library) return findings.concat(compareRuntimeData(sound, program));
  return findings.concat(checkDerivedPartsAreThere(container, dxil), compareDerivedParts(sound, dxil, derived));
}
