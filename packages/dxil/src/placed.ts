import { attempt, DxError, type Place } from '@dxcontainer/format';

/** Runs work on values that came from a module, and gives its error that module's place. */
export function placed<T>(place: Place, work: () => T): T {
  const result = attempt(work);
  if (result instanceof DxError) throw new DxError(result.code, result.reason, place);
  return result;
}
