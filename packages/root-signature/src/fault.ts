import type { ErrorCode } from '@dxcontainer/format';
/** A rule that a root signature breaks. */
export interface RootSignatureFault {
  code: ErrorCode;
  reason: string;
  /** The parameter, range or static sampler at fault, or the root signature itself for its flags. */
  element: object;
  /** The field at fault, where it is one. */
  field?: string;
  /** The second element of an overlap. */
  other?: object;
}

/** Records a fault of the element that is being checked. */
export type Report = (code: ErrorCode, reason: string, field?: string) => void;
