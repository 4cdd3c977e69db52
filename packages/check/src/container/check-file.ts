import { readModule } from '@dxcontainer/bitcode';
import { readDxil } from '@dxcontainer/dxil';
import { attempt, DxError, type RootSignature } from '@dxcontainer/format';
import {
  type Container,
  describeKind,
  findPart,
  findProgramPart,
  identify,
  readContainer,
  stageOf,
} from '@dxcontainer/reader';
import { identifyProgramless, type Programless, wrapBarePart } from '@dxcontainer/reflect';
import { type Finding, finding, findingOf } from '../finding';
import { checkDigest, checkShaderHash } from './digest';
import { checkModule } from './module';
import { checkParts, checkRequiredParts } from './parts';
import { checkRootSignatures } from './root-signatures';

/** What to check a shader against. */
export interface CheckOptions {
  /** Takes the place of an embedded one, as it does in a pipeline. It is taken to be valid. */
  rootSignature?: RootSignature;
}

const notShaders: Partial<Record<Programless, string>> = {
  effect: 'This is an FXC effect. To check the shaders in it, run "dxcontainer unpack --nested" first.',
  'effect-expression': 'This is an expression of an FXC effect, so only its structure was checked.',
  'fxc-library': 'This is an FXC function library, so only its structure was checked.',
};

/** A step that meets damage gives that as its finding, and the other steps still run. */
function guarded(step: () => Finding[]): Finding[] {
  const result = attempt(step);
  return result instanceof DxError ? [findingOf('malformed-part', result)] : result;
}

function checkProgramless(container: Pick<Container, 'parts'>): Finding[] {
  const kind = identifyProgramless(container);
  if (kind === 'root-signature') return [];
  // FXC strips a shader down to its signatures, for making an input layout, and PDBs may keep no code.
  const isExtract = container.parts.length > 0 && findPart(container, 'PSV0', 'RDAT', 'RDEF') === undefined;
  const message =
    notShaders[kind] ?? (isExtract ? 'This container holds no program, so only its structure was checked.' : undefined);
  return [
    message
      ? finding('not-a-shader', message)
      : finding('missing-part', 'The program (DXIL, SHEX or SHDR) is missing. Compile the shader again.'),
  ];
}

/** What a PDB holds is never loaded, and so is not signed. */
function isDebugData(container: Pick<Container, 'parts'>): boolean {
  const has = (...names: string[]): boolean => findPart(container, ...names) !== undefined;
  return has('ILDB', 'ILDN', 'SRCI', 'PDBI') && !has('DXIL', 'SHEX', 'SHDR', 'PSV0', 'RDAT');
}

function checkContent(container: Pick<Container, 'parts'>, { rootSignature }: CheckOptions): Finding[] {
  const { findings, sound: parts } = checkParts(container.parts, stageOf(container));
  const sound = { parts };
  const [dxil, hash] = [findPart(sound, 'DXIL'), findPart(sound, 'HASH')];
  return findings.concat(
    dxil && hash ? checkShaderHash(hash, dxil) : [],
    dxil ? guarded(() => checkModule(container, sound, dxil)) : [],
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
  return stage === undefined ? findings : findings.concat(checkRequiredParts(container, program, stage));
}

function checkContainer(bytes: Uint8Array, options: CheckOptions): Finding[] {
  const container = attempt(() => readContainer(bytes));
  if (container instanceof DxError) return [findingOf('damaged-container', container)];
  // Damage to the part table explains a wrong digest and missing parts, and signing would not mend it.
  const loadable = container.problems.length === 0 ? checkLoadable(container) : [];
  return checkHeader(container).concat(loadable, checkContent(container, options));
}

function checkBare(bytes: Uint8Array, options: CheckOptions): Finding[] {
  const kind = identify(bytes);
  const what = `The file is ${describeKind(kind)}`;
  const wrapped = wrapBarePart(bytes);
  if (wrapped === undefined)
    return [finding('not-a-container', `${what}, not a DXBC or DXIL container.`, { offset: 0 })];
  const command = kind === 'root-signature' ? 'rootsig compile' : 'assemble';
  const bare = finding(
    'bare-part',
    `${what}, and Direct3D loads only containers. Run "dxcontainer ${command}" to make one.`,
  );
  if (kind !== 'bitcode') return [bare, ...checkContent(wrapped, options)];
  const findings = guarded(() => {
    readDxil(readModule(bytes));
    return checkRootSignatures(wrapped, options.rootSignature);
  });
  return [bare, ...findings];
}

/** Drops a finding that an earlier step has already made, as two readers of one damaged part do. */
function withoutRepeats(findings: Finding[]): Finding[] {
  return findings.length < 2 ? findings : [...new Map(findings.map((each) => [each.message, each])).values()];
}

/** Everything that is wrong with one container, bare part or bitcode file. Damage is a finding, and never thrown. */
export function checkShader(bytes: Uint8Array, options: CheckOptions = {}): Finding[] {
  return withoutRepeats(identify(bytes) === 'container' ? checkContainer(bytes, options) : checkBare(bytes, options));
}
