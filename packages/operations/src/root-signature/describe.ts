import { attempt, DxError, printable } from '@dxcontainer/format';
import {
  printRootSignature,
  printRootSignatureTable,
  selectRootSignatures,
  throwErrors,
} from '@dxcontainer/root-signature';
import { inVersion, type RootSignatureOptions, readRootSignatures } from './load';

/** How to show root signatures. */
export interface DescribeRootSignatureOptions extends RootSignatureOptions {
  /** A table of slots and costs, in place of HLSL. */
  table?: boolean;
  /** Prints the HLSL as a `#define` of this name. */
  asMacro?: string;
}

/**
 * Prints the root signatures of a file in any form. Where they differ, each stands under its names. Errors in text are
 * thrown. Bytes are printed even when they are invalid, and their `faults` are returned.
 */
export function describeRootSignatures(
  file: Uint8Array | string,
  options: DescribeRootSignatureOptions = {},
): { text: string; faults: DxError[] } {
  const selected = selectRootSignatures(readRootSignatures(file, options), options.entry);
  const faults = selected.flatMap(({ errors }) => errors);
  if (faults.some(({ place }) => place.line !== undefined)) throwErrors(selected);
  const namesByText = new Map<string, string[]>();
  for (const { name = 'unnamed', signature, errors } of selected) {
    const converted = inVersion(signature, options);
    const text = attempt(() =>
      options.table ? printRootSignatureTable(converted) : printRootSignature(converted, options.asMacro),
    );
    // A value that has no spelling is one of the faults, and those have their places.
    if (text instanceof DxError) throw errors.find(({ code }) => code === text.code) ?? text;
    if (!namesByText.has(text)) namesByText.set(text, []);
    namesByText.get(text)?.push(name);
  }
  // The colon keeps a name that ends in a backslash from joining the next line to the comment.
  const blocks = Array.from(namesByText, ([text, names]) =>
    namesByText.size === 1 ? text : `// ${printable(names.join(', '))}:\n${text}`,
  );
  return { text: blocks.join('\n'), faults };
}
