/** What the number at the start of each entry of a block says. Numbers from `FirstDefined` on name an abbreviation. */
export const EntryId = { EndOfBlock: 0, StartOfBlock: 1, Definition: 2, Plain: 3, FirstDefined: 4 } as const;

/** How an abbreviation stores a field. After `Array` comes one more field, which says how its elements are stored. */
export const Encoding = { Literal: 0, Fixed: 1, Variable: 2, Array: 3, Char6: 4, Blob: 5 } as const;

/** A field of an abbreviation. */
export interface AbbreviationField {
  encoding: number;
  /** The number that a literal stands for, or else the width in bits. */
  value: number;
}

/** A layout that records can be written in, to save bits. Its first field is the record's code. */
export type Abbreviation = readonly AbbreviationField[];

/** The characters that `Char6` can hold, in the order of their numbers. */
export const char6 = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._';

/** Whether the definition of a field with this encoding states a width. */
export function hasWidth(encoding: number): boolean {
  return encoding === Encoding.Fixed || encoding === Encoding.Variable;
}

/** The first word of all bitcode: `BC`, 0xC0, 0xDE. */
export const bitcodeMagic = 0xdec04342;
