import { printHex } from '@dxcontainer/format/bytes';
import { readContainer } from '@dxcontainer/reader';

/** The parts that follow from a module, as text that a failed test can show. */
export const derivedPartsOf = (shader: Uint8Array) =>
  readContainer(shader)
    .parts.filter(({ name }) => /SFI0|[IOP]SG1|PSV0|RDAT/.test(name))
    .map(({ name, data }) => `${name} ${printHex(data)}`);

/** A listing without the comments before its module, which come from other parts. */
export const moduleText = (listing: string) => listing.slice(listing.indexOf('target datalayout'));

/**
 * A listing without all that an assembler must work out from the code: declarations of operations and of their
 * structs, the masks of signature elements, the ViewID state, and the shader flags that the code implies.
 */
export function withoutDerivedFacts(listing: string) {
  // Options of the compiler, `[earlydepthstencil]`, native 16-bit types, and the promise that resources do not alias.
  const chosen = 0x1n | 0x2n | 0x8n | 0x100n | 0x800000n | 0x200000000n;
  const isLibrary = listing.includes('!{!"lib"');
  const withoutMasks = (element: string, start: string, node: string) => {
    const tags = new RegExp(`^${node} = !\\{(i32 0, i32 \\d)?`, 'm').exec(listing);
    return isLibrary ? element : `${start}${tags?.[1] ? `!{${tags[1]}}` : 'null'}}`;
  };
  return listing
    .replace(/^declare .*@"?dx\.op\..*\n/gm, '')
    .replace(/^%dx\.types\.(Handle|ResRet\.\w+|CBufRet\.[\w.]+) = .*\n/gm, '')
    .replace(/^!dx\.viewIdState = .*\n/m, '')
    .replace(/^(!\d+ = !\{i32 \d+, !"\w*", i8 \d+, i8 \d+, .*, i8 -?\d+, )(!\d+)\}$/gm, withoutMasks)
    .replace(/(= !\{i32 0, i64 )(\d+)/g, (_, start, flags) => start + (BigInt(flags) & chosen));
}
