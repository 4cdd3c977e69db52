import { checkShader, type Finding } from '@dxcontainer/check';
import { DxError, expectBytes, expectTextOrBytes } from '@dxcontainer/format';
import { identify, readWholeContainer } from '@dxcontainer/reader';
import { decodeTextFile } from '@dxcontainer/reader/text';
import { isSm5Listing } from '@dxcontainer/sm5';
import { finishFxc, fxcProgramOf } from '../finish/fxc';
import { judgeErrors } from '../finish/refuse-errors';
import type { Finished } from '../finish/result';
import { assembleBitcode } from './bitcode';
import { assembleDxilListing } from './dxil-listing';
import { assembleFxc } from './fxc';
import type { AssembleOptions } from './options';

function assembleText(text: string, options: AssembleOptions): Finished {
  if (text.slice(0, 64).includes('\0')) {
    const reason =
      'the file is no shader, and has zero bytes, which a listing has not; text in UTF-16 needs a byte order mark';
    throw new DxError('not-a-container', reason, { file: options.file, offset: 0 });
  }
  if (!isSm5Listing(text)) return assembleDxilListing(text, options);
  return assembleFxc(text, { ...options, base: options.base && readWholeContainer(options.base) });
}

function assembleBinary(input: Uint8Array, options: AssembleOptions): Finished {
  const own = identify(input) === 'container' ? readWholeContainer(input) : undefined;
  if (own === undefined || fxcProgramOf(own) === undefined) return assembleBitcode(input, options);
  // Its own parts are what the code is finished with, but they do not excuse its errors.
  const { container, notices } = finishFxc(own.parts, { base: own, unchecked: true });
  if (options.unchecked) return { container, notices };
  const errorsOf = (shader?: Uint8Array): Finding[] =>
    shader ? checkShader(shader).filter(({ severity }) => severity === 'error') : [];
  return { container, notices: [...notices, ...judgeErrors(errorsOf(container), () => errorsOf(options.base))] };
}

/**
 * Builds a signed shader from a listing of DXIL or of Shader Model 4 or 5, from bare bitcode or a bare DXIL part, or
 * from the code of a container. It derives the parts that follow from the code, checks the result, and lists what it
 * changed. The flags and masks that a listing states are made to follow its code, while bitcode is copied unchanged.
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
  if (typeof input === 'string') return assembleText(input, options);
  return identify(input) === 'unknown' ? assembleText(decodeTextFile(input), options) : assembleBinary(input, options);
}
