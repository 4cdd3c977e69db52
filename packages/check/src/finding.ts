import { attempt, type Diagnostic, DxError, type Place, type Severity } from '@dxcontainer/format';
import { ruleSeverities, type Violation } from '@dxcontainer/validate';
import { programFindingCodes } from './program';

/** The codes of all that is found outside the code itself. */
const ownCodes = {
  'not-a-container': 'error',
  'bare-part': 'warning',
  'damaged-container': 'error',
  'trailing-bytes': 'note',
  'duplicate-part': 'error',
  'missing-part': 'error',
  'malformed-part': 'error',
  'unexpected-part': 'warning',
  'missing-empty-part': 'warning',
  'not-a-shader': 'note',
  'library-for-linking': 'note',
  'digest-missing': 'error',
  'digest-stale': 'error',
  'digest-bypass': 'note',
  'digest-preview-bypass': 'warning',
  'hash-mismatch': 'error',
  'hash-unverifiable': 'note',
  'program-header-mismatch': 'error',
  'psv-mismatch': 'error',
  'signature-mismatch': 'error',
  'features-mismatch': 'error',
  'rdat-mismatch': 'error',
  'rdef-mismatch': 'error',
  'stale-parts': 'warning',
  'not-compared': 'note',
  'resource-no-register': 'warning',
  'tessellation-factors-missing': 'warning',
  'root-signature-invalid': 'error',
  'embedded-root-signature-too-large': 'warning',
  'root-signature-local': 'error',
  'resource-unbound': 'error',
  'resource-partly-bound': 'error',
  'resource-wrong-space': 'error',
  'resource-not-visible': 'error',
  'resource-on-root-descriptor': 'error',
  'library-resource-unbound': 'warning',
  'library-subobject-mismatch': 'warning',
  'stage-denied': 'error',
  'heap-flag-missing': 'error',
  'input-layout-flag-missing': 'warning',
  'root-constants-too-few': 'warning',
  'pipeline-stages': 'error',
  'pipeline-incomplete': 'warning',
  'pipeline-mixed-formats': 'error',
  'pipeline-root-signatures-differ': 'error',
  'pipeline-root-signature-overridden': 'note',
  'link-missing': 'error',
  'link-register': 'error',
  'link-mask': 'error',
  'link-type': 'error',
  'link-system-value': 'error',
  'link-unwritten': 'warning',
  'link-unread-by-domain': 'error',
  'link-no-position': 'error',
  'link-control-points': 'error',
  'link-tessellator': 'error',
  'link-payload': 'error',
} as const satisfies Record<string, Severity>;

/** Every code of a finding, with its highest severity. docs/findings.md and docs/validation.md explain each. */
export const findingCodes = { ...ownCodes, ...programFindingCodes, ...ruleSeverities };

/** Stable, for programs to match on. */
export type FindingCode = keyof typeof findingCodes;

/**
 * The task that mends a finding: signing, assembling the module again, compiling the root signature to a container,
 * unpacking the shaders of an effect, or repacking the inputs to link to the stage before.
 */
export type Mend = 'sign' | 'assemble' | 'compile-root-signature' | 'unpack' | 'link-to';

/** Something that a check found. Its message may hold names from the shader, which are not escaped. */
export interface Finding extends Diagnostic<FindingCode>, Omit<Violation, keyof Diagnostic> {
  /** Set only where that task would work. For `link-to`, as far as the signatures show. */
  mend?: Mend;
  /** Of a fault in the code: the line that shows it in the listing of the part that runs, counted from 1. */
  listingLine?: number;
}

/** Makes a finding, with the severity of its code. */
export function finding(code: FindingCode, message: string, place?: Place, mend?: Mend): Finding {
  const made: Finding = { code, severity: findingCodes[code], message };
  if (place?.part !== undefined) made.part = place.part;
  if (place?.offset !== undefined) made.offset = place.offset;
  if (mend !== undefined) made.mend = mend;
  return made;
}

/** A reader's error as a finding. */
export function findingOf(code: FindingCode, error: DxError): Finding {
  return finding(code, `${error.message}.`, error.place);
}

/** Whether any finding is an error. */
export function hasErrors(findings: readonly Diagnostic[]): boolean {
  return findings.some(({ severity }) => severity === 'error');
}

/** A step that meets damage gives that as its finding, and the other steps still run. */
export function guarded(step: () => Finding[]): Finding[] {
  const result = attempt(step);
  return result instanceof DxError ? [findingOf('malformed-part', result)] : result;
}
