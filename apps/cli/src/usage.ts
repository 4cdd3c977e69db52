import { attempt, DxError } from '@dxcontainer/format';

/** Wrong usage, which exits with status 2. Bad input is a `DxError`, and exits with 1. */
export class UsageError extends Error {}

/** Runs a package's parser on the value of an option, where a fault is wrong usage. */
export function asUsage<T>(parse: () => T): T {
  const result = attempt(parse);
  if (result instanceof DxError) throw new UsageError(result.reason, { cause: result });
  return result;
}
