import { attempt, DxError, expectBytes, ShaderKind } from '@dxcontainer/format';
import {
  type Container,
  describeFile,
  describeKind,
  findPart,
  findProgramPart,
  identify,
  readContainer,
  readProgramVersion,
  stageOf,
  wrapBarePart,
} from '@dxcontainer/reader';
import { identifyProgramless, isDebugData, type Programless, ShaderView } from '@dxcontainer/reflect';
import { type Finding, finding, findingOf } from '../finding';
import { checkDigest } from './digest';
import { checkRequiredParts, checkUnexpectedParts } from './parts';

/** A file that is opened for checking: its parts, as far as it has any, and what is wrong with the file around them. */
export interface OpenedFile {
  view: ShaderView;
  findings: Finding[];
  isBitcode?: boolean;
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

/** The minor version of the target `lib_6_x`. */
const linkingModel = 15;

/** The digest, and whether the parts that loading needs are there. */
function checkLoadable(container: Container): Finding[] {
  if (isDebugData(container)) {
    return [finding('not-a-shader', 'This is debug information, so only its structure was checked.')];
  }
  const [program, stage] = [findProgramPart(container), stageOf(container)];
  const findings = checkDigest(container.bytes);
  if (program && stage === ShaderKind.Library && readProgramVersion(program).minorVersion === linkingModel) {
    const message = 'This is a lib_6_x library, which is never signed or loaded. It must be linked first.';
    return [finding('library-for-linking', message), ...findings.filter(({ code }) => code === 'digest-stale')];
  }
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

/** Opens a container, a bare part or bitcode, and checks all but the content of its parts. */
export function openFile(bytes: Uint8Array): OpenedFile {
  expectBytes(bytes, 'bytes');
  const kind = identify(bytes);
  const bare = wrapBarePart(bytes);
  if (bare) return { view: new ShaderView(bare.parts), findings: [bareFinding(bytes)], isBitcode: kind === 'bitcode' };
  const refused = (found: Finding): OpenedFile => ({ view: new ShaderView([]), findings: [found] });
  if (kind !== 'container') {
    return refused(
      finding('not-a-container', `Not a DXBC or DXIL container: the file is ${describeFile(bytes)}.`, { offset: 0 }),
    );
  }
  const container = attempt(() => readContainer(bytes));
  if (container instanceof DxError) return refused(findingOf('damaged-container', container));
  // Damage to the part table explains a wrong digest and missing parts, and signing would not mend it.
  const loadable = container.problems.length === 0 ? checkLoadable(container) : [];
  return { view: new ShaderView(container.parts), findings: checkHeader(container).concat(loadable) };
}
