import { DxError } from '@dxcontainer/format';
import type { TextPlace } from '@dxcontainer/root-signature';
import type { Fault } from './protocol';

/** An error and the others that it carries. */
export function faultsOf(error: unknown): Fault[] {
  if (!(error instanceof DxError)) return [{ message: String(error) }];
  const { offset, line, column, start = 0, end = 0 } = error.place as Partial<TextPlace>;
  const message = line === undefined ? error.message : error.reason;
  return [{ message, offset, line, column, length: end - start }, ...error.others.flatMap(faultsOf)];
}
