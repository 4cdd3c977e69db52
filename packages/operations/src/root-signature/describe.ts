import { attempt, DxError, printable, RootSignatureVersion } from '@dxcontainer/format';
import {
  groupEqualRootSignatures,
  printRootSignature,
  printRootSignatureTable,
  printVersionComment,
  selectRootSignatures,
  throwErrors,
} from '@dxcontainer/root-signature';
import { createIdentifierScope } from './list';
import { inVersion, type RootSignatureOptions, readRootSignatures } from './load';

/** How to show root signatures. */
export interface DescribeRootSignatureOptions extends RootSignatureOptions {
  /** A table of slots and costs, in place of HLSL. */
  table?: boolean;
  /** Prints the HLSL as a `#define` of this name. Where there are several, each adds `_` and its own name. */
  asMacro?: string;
  /** Says that the text will follow other files' text. A macro then states its version even where that is 1.1. */
  isJoined?: boolean;
}

/**
 * Prints the root signatures of a file in any form. Where they differ, each stands under its names. Errors in text are
 * thrown as a `DxError`. Bytes are printed even when they are invalid, and their `faults` are returned.
 *
 * @example
 * describeRootSignatures(readFileSync('shader.dxil'), { asMacro: 'MAIN_RS' }).text; // '#define MAIN_RS ...'
 */
export function describeRootSignatures(
  file: Uint8Array | string,
  options: DescribeRootSignatureOptions = {},
): { text: string; faults: DxError[] } {
  const { table, asMacro } = options;
  const selected = selectRootSignatures(readRootSignatures(file, options), options.entry);
  const faults = selected.flatMap(({ errors }) => errors);
  if (faults.some(({ place }) => place.line !== undefined)) throwErrors(selected);
  const converted = selected.map((each) => ({ ...each, signature: inVersion(each.signature, options) }));
  const groups = groupEqualRootSignatures(converted);
  // A comment's version holds for all that stands below it.
  const mayFollowOther = options.isJoined || new Set(converted.map(({ signature }) => signature.version)).size > 1;
  const claim = createIdentifierScope();
  const blocks = groups.map((group) => {
    const [{ signature, errors }] = group;
    const names = [...new Set(group.map(({ name = 'unnamed' }) => name))];
    const macro = asMacro === undefined || groups.length === 1 ? asMacro : claim(`${asMacro}_${names[0]}`);
    const text = attempt(() => (table ? printRootSignatureTable(signature) : printRootSignature(signature, macro)));
    // A value that has no spelling is one of the faults, and those have their places.
    if (text instanceof DxError) throw errors.find(({ code }) => code === text.code) ?? text;
    const statesDefault = !table && macro && mayFollowOther && signature.version === RootSignatureVersion['1.1'];
    // The colon keeps a name that ends in a backslash from joining the next line to the comment.
    const heading = groups.length === 1 ? '' : `// ${printable(names.join(', '))}:\n`;
    return heading + (statesDefault ? printVersionComment(signature.version) : '') + text;
  });
  return { text: blocks.join('\n'), faults };
}
