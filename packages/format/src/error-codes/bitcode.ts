/** The errors of LLVM bitcode and its text. */
export const bitcodeErrorCodes = {
  'not-bitcode': 'The bytes are not LLVM bitcode.',
  'bitcode-truncated': 'The bitcode ends early.',
  'bitcode-damaged': 'A block or a record of the bitcode makes no sense.',
  'bitcode-unsupported': 'The bitcode uses a feature of LLVM that DXIL does not have.',
  'bitcode-newer': 'The bitcode was written by an LLVM newer than 3.7.',
};
