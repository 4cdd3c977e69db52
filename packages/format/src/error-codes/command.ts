/** The errors of the command. */
export const commandErrorCodes = {
  'no-input': 'There is nothing to work on.',
  'no-container': 'No container was found in the file.',
  'no-sources': 'The file holds no sources.',
  unreadable: 'A file or a folder cannot be read.',
  'several-shaders': 'One shader is needed, and the file holds several.',
  'read-only': 'An output would replace a file that is read-only.',
  'not-in-place': 'Writing in place would lose the rest of the file.',
  'output-exists': 'An output would replace a file that differs from it.',
  'output-clash': 'Two inputs would be written to the same output.',
  'no-shader': 'The file holds no shader.',
};
