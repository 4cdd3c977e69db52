import { attempt, DxError, expectBytes, type Part, type RootSignature } from '@dxcontainer/format';
import {
  type Container,
  describeKind,
  findPart,
  findProgramPart,
  identify,
  readContainer,
  stageOf,
  wrapBarePart,
} from '@dxcontainer/reader';
import { identifyProgramless, isDebugData, type Programless, ShaderView } from '@dxcontainer/reflect';
import { type Finding, finding, findingOf, guarded, hasErrors } from '../finding';
import { checkDxilCode, checkSm5Code } from './code';
import { checkDigest, checkShaderHash } from './digest';
import { checkDefinitions, checkDescribingParts, checkRegisters, checkTessellationFactors } from './interface';
import { withWorkingMends } from './mends';
import { checkModule } from './module';
import { checkParts, checkRequiredParts, checkUnexpectedParts } from './parts';
import { checkRootSignatures } from './root-signatures';

/** What to check a shader against. */
export interface CheckOptions {
  /** Takes the place of an embedded one, as it does in a pipeline. It is taken to be valid. */
  rootSignature?: RootSignature;
}

const notShaders: Partial<Record<Programless, string>> = {
  effect: 'This is an FXC effect. Only its structure was checked, and not the shaders in it.',
  'effect-expression': 'This is an expression of an FXC effect, so only its structure was checked.',
  'fxc-library': 'This is an FXC function library, so only its structure was checked.',
};

function checkProgramless(container: Pick<Container, 'parts'>): Finding[] {
  const kind = identifyProgramless(container);
  if (kind === 'root-signature') return [];
  // FXC strips a shader down to its signatures, for making an input layout, and PDBs may keep no code.
  const isExtract = container.parts.length > 0 && findPart(container, 'PSV0', 'RDAT', 'RDEF') === undefined;
  const message =
    notShaders[kind] ?? (isExtract ? 'This container holds no program, so only its structure was checked.' : undefined);
  return [
    message
      ? finding('not-a-shader', message, undefined, kind === 'effect' ? 'unpack' : undefined)
      : finding('missing-part', 'The program (DXIL, SHEX or SHDR) is missing. Compile the shader again.'),
  ];
}

function checkDxil(
  container: Pick<Container, 'parts'>,
  sound: ShaderView,
  program: Part,
  isBitcode: boolean,
): Finding[] {
  const hash = findPart(sound, 'HASH');
  const findings = hash === undefined ? [] : checkShaderHash(sound, hash, program);
  const isHashStale = findings.some(({ code }) => code === 'hash-mismatch');
  const ofCode = guarded(() => checkDxilCode(sound, program));
  const module = attempt(() => sound.module(program));
  // The validator has said why the module cannot be read.
  if (module instanceof DxError) return findings.concat(ofCode);
  const ofParts = isBitcode ? [] : guarded(() => checkModule(container, sound, program));
  return findings.concat(
    ofCode,
    checkTessellationFactors(module.dxil),
    checkRegisters(sound, module.dxil),
    // No part can be derived from some invalid modules, which is no further fault.
    hasErrors(ofCode) ? ofParts.filter(({ code }) => code !== 'malformed-part') : ofParts,
    guarded(() => checkDescribingParts(sound, isHashStale)),
  );
}

function checkFxc(sound: ShaderView): Finding[] {
  const program = findPart(sound, 'SHEX', 'SHDR');
  const ofCode = program === undefined ? [] : guarded(() => checkSm5Code(sound, program));
  return ofCode.concat(guarded(() => checkDefinitions(sound)));
}

function checkContent(view: ShaderView, { rootSignature }: CheckOptions, isBitcode = false): Finding[] {
  const { findings, sound: parts } = isBitcode
    ? { findings: [], sound: view.parts }
    : checkParts(view.parts, stageOf(view));
  const sound = new ShaderView(parts, view);
  const dxil = findPart(sound, 'DXIL');
  return findings.concat(
    dxil ? checkDxil(view, sound, dxil, isBitcode) : checkFxc(sound),
    guarded(() => checkRootSignatures(sound, rootSignature)),
  );
}

function checkHeader({ bytes, header, problems }: Container): Finding[] {
  const { majorVersion, minorVersion, fileSize } = header;
  const findings = problems.map((problem) => findingOf('damaged-container', problem));
  if (majorVersion !== 1) {
    const message = `The header states version ${majorVersion}.${minorVersion}, and only 1.0 exists.`;
    findings.push(finding('damaged-container', message, { offset: 20 }));
  }
  if (problems.length === 0 && bytes.length > fileSize) {
    const message = `${bytes.length - fileSize} bytes follow the container's stated end.`;
    findings.push(finding('trailing-bytes', message, { offset: fileSize }));
  }
  return findings;
}

/** The digest, and whether the parts that loading needs are there. */
function checkLoadable(container: Container): Finding[] {
  if (isDebugData(container)) {
    return [finding('not-a-shader', 'This is debug information, so only its structure was checked.')];
  }
  const findings = checkDigest(container.bytes);
  const [program, stage] = [findProgramPart(container), stageOf(container)];
  if (program === undefined || program.name === 'ILDB') return findings.concat(checkProgramless(container));
  if (stage === undefined) return findings;
  const unexpected = program.name === 'DXIL' ? checkUnexpectedParts(container, stage) : [];
  return findings.concat(checkRequiredParts(container, program, stage), unexpected);
}

function bareFinding(bytes: Uint8Array): Finding {
  const kind = identify(bytes);
  const message = `The file is ${describeKind(kind)}, and Direct3D loads only containers.`;
  return finding('bare-part', message, undefined, kind === 'root-signature' ? 'compile-root-signature' : 'assemble');
}

/** A file that is opened for checking: its parts, as far as it has any, and what is wrong with the file around them. */
export interface OpenedFile {
  view: ShaderView;
  findings: Finding[];
  isBitcode?: boolean;
}

/** Opens a container, a bare part or bitcode, and checks all but the content of its parts. */
export function openFile(bytes: Uint8Array): OpenedFile {
  expectBytes(bytes, 'bytes');
  const kind = identify(bytes);
  const bare = wrapBarePart(bytes);
  if (bare) return { view: new ShaderView(bare.parts), findings: [bareFinding(bytes)], isBitcode: kind === 'bitcode' };
  const refused = (found: Finding): OpenedFile => ({ view: new ShaderView([]), findings: [found] });
  if (kind !== 'container') {
    return refused(
      finding('not-a-container', `The file is ${describeKind(kind)}, not a DXBC or DXIL container.`, { offset: 0 }),
    );
  }
  const container = attempt(() => readContainer(bytes));
  if (container instanceof DxError) return refused(findingOf('damaged-container', container));
  // Damage to the part table explains a wrong digest and missing parts, and signing would not mend it.
  const loadable = container.problems.length === 0 ? checkLoadable(container) : [];
  return { view: new ShaderView(container.parts), findings: checkHeader(container).concat(loadable) };
}

/** Two steps may meet the same damage or miss the same part. The later one knows more of the cause. */
function withoutRepeats(findings: Finding[]): Finding[] {
  const keyOf = ({ code, part, offset, message, bitOffset, metadata, function: name }: Finding): string =>
    code === 'missing-part'
      ? `${part}`
      : `${offset} ${code === 'malformed-part' ? '' : [bitOffset, metadata, name]} ${message}`;
  return findings.length < 2 ? findings : [...new Map(findings.map((each) => [keyOf(each), each])).values()];
}

/** All the findings of a file that `openFile` has opened. */
export function checkFile({ view, findings, isBitcode }: OpenedFile, options: CheckOptions): Finding[] {
  return withWorkingMends(withoutRepeats(findings.concat(checkContent(view, options, isBitcode))));
}

/**
 * Finds everything that is wrong with one container, bare part or bitcode file: its structure, its digest, its code,
 * the parts against the code, and the shader against a root signature.
 *
 * ```ts
 * const findings = checkShader(readFileSync('shader.dxil'));
 * if (hasErrors(findings)) console.log(printFindings('shader.dxil', findings));
 * ```
 *
 * Damage is a finding. It throws only for an argument of the wrong type.
 */
export function checkShader(bytes: Uint8Array, options: CheckOptions = {}): Finding[] {
  return checkFile(openFile(bytes), options);
}
