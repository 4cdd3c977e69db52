import type { DxError, Place } from '@dxcontainer/format';

/** An error stops the shader or its pipeline from loading, or shows that the file is damaged. */
export type Severity = 'error' | 'warning' | 'note';

/** Every code of a finding, with its severity. docs/findings.md explains each. */
export const findingCodes = {
  'not-a-container': 'error',
  'bare-part': 'warning',
  'damaged-container': 'error',
  'trailing-bytes': 'note',
  'duplicate-part': 'error',
  'missing-part': 'error',
  'malformed-part': 'error',
  'not-a-shader': 'note',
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
  'not-compared': 'note',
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
  'link-unread-by-domain': 'warning',
  'link-no-position': 'error',
  'link-control-points': 'error',
  'link-tessellator': 'error',
  'link-payload': 'error',
} as const satisfies Record<string, Severity>;

/** Stable, for programs to match on. */
export type FindingCode = keyof typeof findingCodes;

/** Something that a check found. Its message may hold names from the shader, which are not escaped. */
export interface Finding {
  code: FindingCode;
  severity: Severity;
  message: string;
  /** The part that it concerns. */
  part?: string;
  /** Bytes from the start of the file. */
  offset?: number;
}

/** Makes a finding, with the severity of its code. */
export function finding(code: FindingCode, message: string, place?: Place): Finding {
  const made: Finding = { code, severity: findingCodes[code], message };
  if (place?.part !== undefined) made.part = place.part;
  if (place?.offset !== undefined) made.offset = place.offset;
  return made;
}

/** A reader's error as a finding. */
export function findingOf(code: FindingCode, error: DxError): Finding {
  return finding(code, `${error.message}.`, error.place);
}

/** Whether any finding is an error. */
export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some(({ severity }) => severity === 'error');
}
