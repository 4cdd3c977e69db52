import type { RootSignature } from '@dxcontainer/format';
import { signInPlace } from '@dxcontainer/hash';
import {
  chooseRootSignature,
  printRootSignatureMetadata,
  selectRootSignatures,
  throwErrors,
} from '@dxcontainer/root-signature';
import { writeContainer, writeRootSignature } from '@dxcontainer/writer';
import { inVersion, loadRootSignature, type RootSignatureOptions, readRootSignatures } from './load';

/** A signed container that holds only a root signature: what `CreateRootSignature` takes. */
export function writeRootSignatureContainer(signature: RootSignature): Uint8Array {
  return signInPlace(writeContainer([{ name: 'RTS0', data: writeRootSignature(signature) }]));
}

/**
 * Compiles a root signature in any form to the signed container that `CreateRootSignature` takes. Throws a `DxError` as
 * `loadRootSignature` does.
 *
 * @example
 * writeFileSync('root.bin', compileRootSignature('CBV(b0), StaticSampler(s0)'));
 */
export function compileRootSignature(file: Uint8Array | string, options: RootSignatureOptions = {}): Uint8Array {
  return writeRootSignatureContainer(loadRootSignature(file, options));
}

/** Compiles to LLVM metadata: an entry for each function that has a root signature, or else one for `entry` or `main`. */
export function compileRootSignatureMetadata(file: Uint8Array | string, options: RootSignatureOptions = {}): string {
  const selected = selectRootSignatures(readRootSignatures(file, options), options.entry);
  let entries = selected.filter(({ origin }) => origin === 'attribute' || origin === 'metadata');
  throwErrors(entries);
  if (entries.length === 0) entries = [{ ...chooseRootSignature(selected), name: options.entry ?? 'main' }];
  // A function's declaration and its definition may both carry the attribute.
  const byFunction = new Map(entries.map((entry) => [JSON.stringify([entry.name, entry.signature]), entry]));
  return printRootSignatureMetadata(
    Array.from(byFunction.values(), ({ name, signature, order }) => ({
      name: name ?? options.entry,
      signature: inVersion(signature, options),
      order,
    })),
  );
}
