import type { Finding, ProgramFindingCode } from '@dxcontainer/check';
import type { Diagnostic, Place, Severity } from '@dxcontainer/format';
import type { PartNoticeCode } from './changed-parts';

const severities = {
  'temps-grown': 'note',
  'level9-dropped': 'note',
  'reflection-dropped': 'note',
  'parts-not-listed': 'note',
  'signature-derived': 'note',
  'literals-as-written': 'note',
  'no-interfaces': 'warning',
} as const satisfies Record<string, Severity>;

/** What an edit of a Shader Model 4 or 5 shader can report. */
export type FxcNoticeCode = keyof typeof severities | PartNoticeCode | ProgramFindingCode | Finding['code'];

/** Makes a notice, with the severity of its code. */
export function fxcNotice(code: keyof typeof severities, message: string, place?: Place): Diagnostic<FxcNoticeCode> {
  return { code, severity: severities[code], message, ...place };
}
