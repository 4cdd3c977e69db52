import {
  type DxilModule,
  deriveFeatures,
  deriveParts,
  deriveSignature,
  printVersion,
  readDxil,
  readPartModule,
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
import { equalBytes } from '@dxcontainer/format/bytes';
import { type Container, findPart, readFeatures, readProgramWithSizes, readSignature } from '@dxcontainer/reader';
import { type Finding, type FindingCode, finding } from '../finding';
import { type Difference, listDifferences, namesIn } from './differences';
import { missingPart } from './parts';
import { comparePsv } from './psv';

/** Past this many, the differences of one part are only counted. */
const maxDifferences = 50;

function report(code: FindingCode, { name, offset }: Part, differences: Difference[]): Finding[] {
  const messages = differences
    .slice(0, maxDifferences)
    .map(({ path, stored, derived }) => `In ${name}, ${path} is ${stored}, but the module gives ${derived}.`);
  if (differences.length > maxDifferences)
    messages.push(`In ${name}, ${differences.length - maxDifferences} more fields differ.`);
  return messages.map((message) => finding(code, message, { part: name, offset }));
}

function compareHeader(part: Part, dxil: DxilModule): Difference[] {
  const { program, sizes } = readProgramWithSizes(part);
  const stored = {
    'the stage of the header': printEnum(ShaderKind, program.shaderKind),
    'the shader model of the header': `${program.majorVersion}.${program.minorVersion}`,
    'the size of the header, in words,': sizes.size,
  };
  const derived: typeof stored = {
    'the stage of the header': printEnum(ShaderKind, dxil.stage),
    'the shader model of the header': printVersion(dxil.shaderModel),
    'the size of the header, in words,': Math.ceil(part.data.length / 4),
  };
  return listDifferences(stored, derived, () => undefined);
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

function compareDerivedParts(sound: Pick<Container, 'parts'>, dxil: DxilModule): Finding[] {
  const derived = new Map(deriveParts(dxil).map(({ name, data }) => [name, data]));
  // Equal bytes are the rule, and need no decoding.
  const differing = (...names: readonly string[]): Part | undefined => {
    const [part, data] = [findPart(sound, ...names), derived.get(names[0])];
    return part !== undefined && data !== undefined && equalBytes(part.data, data) ? undefined : part;
  };
  const [sfi0, psv0] = [differing('SFI0'), differing('PSV0')];
  const findings = sfi0 ? report('features-mismatch', sfi0, compareFeatures(sfi0, dxil)) : [];
  for (const which of ['input', 'output', 'patchOrPrim'] as const) {
    const part = differing(...signaturePartNames[which]);
    if (part === undefined) continue;
    const [stored, own] = [readSignature(part), deriveSignature(dxil, which)].map(comparableSignature);
    findings.push(
      ...report(
        'signature-mismatch',
        part,
        listDifferences(stored, own, (field) => namesIn(signatureElement, field)),
      ),
    );
  }
  return psv0
    ? findings.concat(report('psv-mismatch', psv0, comparePsv(psv0, derived.get('PSV0') as Uint8Array, dxil)))
    : findings;
}

/** Compares the program's header, SFI0, the signatures and PSV0 with what follows from the module in a DXIL part. */
export function checkModule(
  container: Pick<Container, 'parts'>,
  sound: Pick<Container, 'parts'>,
  program: Part,
): Finding[] {
  const dxil = readDxil(readPartModule(program));
  const findings = report('program-header-mismatch', program, compareHeader(program, dxil));
  if (dxil.stage === ShaderKind.Library || container.parts.length === 1) return findings;
  const obstacle = whyNotDerivable(dxil);
  if (obstacle !== undefined) {
    return [
      ...findings,
      finding('not-compared', `PSV0, the signatures and SFI0 were not compared with the module: ${obstacle}.`),
    ];
  }
  const hasPrimitives = dxil.stage === ShaderKind.Mesh && dxil.entryPoints[0].signatures.patchOrPrim.length > 0;
  if (hasPrimitives && !findPart(container, 'PSG1')) findings.push(missingPart(['PSG1'], true));
  if (deriveFeatures(dxil) !== 0n && !findPart(container, 'SFI0')) findings.push(missingPart(['SFI0'], true));
  return findings.concat(compareDerivedParts(sound, dxil));
}
