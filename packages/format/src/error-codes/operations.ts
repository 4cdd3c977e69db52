/** The errors of reflection, parts and sources. */
export const operationsErrorCodes = {
  'no-program': 'The container holds no shader code.',
  effect: 'The file is an FXC effect, which holds many shaders.',
  'effect-expression': 'The file is an expression from an FXC effect.',
  'fxc-library': 'The file is an FXC library.',
  'no-bitcode': 'The part holds no bitcode.',
  'part-missing': 'The container has no part of the given name.',
  'part-index': 'Several parts have the name, and the index picks none of them.',
  'bad-part-content': 'The content that was given for a part does not decode as that part.',
  'source-left': "Stripping debug data would leave the shader's source in the file.",
  'bad-filter': 'A filter names a field or a value that does not exist.',
  'pdb-missing': "The shader's PDB cannot be found.",
  'source-missing': 'No embedded source has the given name.',
  'source-ambiguous': 'Several embedded sources fit the given name.',
};
