import { type Part, type RootSignature, unlessDamaged } from '@dxcontainer/format';
import { findPart } from '@dxcontainer/reader';
import type { ShaderView } from '@dxcontainer/reflect';
import { type Finding, guarded, hasErrors } from '../finding';
import { checkDxilCode, checkSm5Code } from './code';
import { type DerivedParts, tryDeriveParts } from './derived';
import { checkShaderHash } from './digest';
import { checkDefinitions, checkDescribingParts, checkRegisters, checkTessellationFactors } from './interface';
import { withWorkingMends } from './mends';
import { checkModule } from './module';
import { type OpenedFile, openFile } from './open-file';
import { checkParts } from './parts';
import { checkRootSignatures } from './root-signatures';

/** What to check a shader against. */
export interface CheckOptions {
  /** Takes the place of an embedded one, as it does in a pipeline. It is taken to be valid. */
  rootSignature?: RootSignature;
}

/** The faults of a module by itself: in its code, and in what it declares. */
function checkModuleAlone(view: ShaderView, program: Part): Finding[] {
  const findings = guarded(() => checkDxilCode(view, program));
  const dxil = unlessDamaged(() => view.module(program).dxil);
  return dxil === undefined ? findings : findings.concat(checkTessellationFactors(dxil), checkRegisters(view, dxil));
}

/**
 * The findings of a DXIL shader that do not concern its container or the parts that follow from its code. It is for a
 * caller that has just derived those parts, and it reads no module that the view already holds.
 */
export function checkDxilShader(view: ShaderView): Finding[] {
  const program = findPart(view, 'DXIL');
  const findings = program === undefined ? [] : checkModuleAlone(view, program);
  return withoutRepeats(findings.concat(guarded(() => checkRootSignatures(view))));
}

function checkDxil(file: OpenedFile, sound: ShaderView, program: Part, derived: DerivedParts): Finding[] {
  const hash = findPart(sound, 'HASH');
  const ofHash = hash === undefined ? [] : checkShaderHash(sound, hash, program);
  const ofCode = checkModuleAlone(sound, program);
  // The validator has said why the module cannot be read.
  if (unlessDamaged(() => sound.module(program)) === undefined) return ofHash.concat(ofCode);
  const ofParts = file.isBitcode ? [] : guarded(() => checkModule(file.view, sound, program, derived));
  // Direct3D does not load the reflection and debug modules. They are read only where something puts them in doubt.
  const isVouchedFor = hash !== undefined && ofHash.length + ofParts.length + file.findings.length === 0;
  return ofHash.concat(
    ofCode,
    // No part can be derived from some invalid modules, which is no further fault.
    hasErrors(ofCode) ? ofParts.filter(({ code }) => code !== 'malformed-part') : ofParts,
    isVouchedFor ? [] : guarded(() => checkDescribingParts(sound, hasErrors(ofHash))),
  );
}

function checkFxc(sound: ShaderView): Finding[] {
  const program = findPart(sound, 'SHEX', 'SHDR');
  const ofCode = program === undefined ? [] : guarded(() => checkSm5Code(sound, program));
  return ofCode.concat(guarded(() => checkDefinitions(sound)));
}

function checkContent(file: OpenedFile, { rootSignature }: CheckOptions): Finding[] {
  const derived = tryDeriveParts(file.view);
  const { findings, sound } = file.isBitcode ? { findings: [], sound: file.view } : checkParts(file.view, derived);
  const program = findPart(sound, 'DXIL');
  return findings.concat(
    program ? checkDxil(file, sound, program, derived) : checkFxc(sound),
    guarded(() => checkRootSignatures(sound, rootSignature)),
  );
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
export function checkFile(file: OpenedFile, options: CheckOptions): Finding[] {
  return withWorkingMends(withoutRepeats(file.findings.concat(checkContent(file, options))));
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
