/** The errors of the forms in which shaders are kept, and generated code. */
export const formsErrorCodes = {
  'bad-c-array': 'A list of byte values is malformed.',
  'bad-base64': 'Base64 text is malformed.',
  'bad-hex': 'Hexadecimal text is malformed.',
  'bad-pdb': 'A PDB is damaged.',
  'bad-name': 'A name is not an identifier in the language to be written.',
  'bad-layout': "A buffer's layout cannot be written as a struct.",
};
