import { expectBytes, expectTextOrBytes } from '@dxcontainer/format';
import { decodeTextFile, identify } from '@dxcontainer/reader';
import type { Finished } from '../finish';
import { assembleBitcode } from './bitcode';
import { assembleDxilListing } from './dxil-listing';
import type { AssembleOptions } from './options';

/**
 * Builds a signed shader from a listing, from bare bitcode or a bare DXIL part, or from the code of a container. It
 * derives the parts that follow from the code, checks the result, and lists what it changed. The flags and masks that a
 * listing states are made to follow its code, while bitcode is copied unchanged.
 *
 * @example
 * const listing = printListing(base, { exact: true }).replace('float 5.000000e-01', 'float 0.25');
 * const { container, notices } = assemble(listing, { base });
 *
 * @throws DxError for text that cannot be parsed, with its line and column and with further faults in `others`.
 * FindingsError when the result has errors that `base` did not have.
 */
export function assemble(input: Uint8Array | string, options: AssembleOptions = {}): Finished {
  expectTextOrBytes(input, 'input');
  if (options.base !== undefined) expectBytes(options.base, 'options.base');
  if (typeof input !== 'string' && identify(input) !== 'unknown') return assembleBitcode(input, options);
  const text = typeof input === 'string' ? input : decodeTextFile(input);
  return assembleDxilListing(text, options);
}
