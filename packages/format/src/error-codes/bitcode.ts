/** The errors of LLVM bitcode and its text. */
export const bitcodeErrorCodes = {
  'not-bitcode': 'The bytes are not LLVM bitcode.',
  'bitcode-truncated': 'The bitcode ends early.',
  'bitcode-damaged': 'A block or a record of the bitcode makes no sense.',
  'bitcode-unsupported': 'The bitcode uses a feature of LLVM that DXIL does not have.',
  'bitcode-newer': 'The bitcode was written by an LLVM newer than 3.7.',
  'ir-syntax': 'A DXIL listing has text that is not the syntax of LLVM 3.7.',
  'ir-name': 'A DXIL listing uses a name that it does not define, or defines one twice.',
  'ir-type': 'An instruction or a constant is given a value of a type that does not fit.',
  'ir-invalid':
    'An edited module cannot be written, as when an erased instruction is still used or a block has no end.',
};
