import type { FindingCode } from '@dxcontainer/check';
import type { CorrectionCode } from '@dxcontainer/dxil';
import type { Diagnostic } from '@dxcontainer/format';
import type { PartNoticeCode } from './changed-parts';
import type { FxcNoticeCode } from './fxc-notices';

/** What a finished edit can report. A code of `check` stands for an error that the shader already had. */
export type FinishNoticeCode =
  | CorrectionCode
  | PartNoticeCode
  | FxcNoticeCode
  | FindingCode
  | 'declarations-dropped'
  | 'no-subobjects'
  | 'not-signed';

/** A shader after an edit, and what was changed beyond the edit itself. */
export interface Finished {
  container: Uint8Array;
  notices: Diagnostic<FinishNoticeCode>[];
}

/** How to finish an edit. */
export interface FinishOptions {
  /** Gives the result without checking it. Direct3D trusts a signed shader, so an invalid one goes to the driver. */
  unchecked?: boolean;
}
