/** The errors of Shader Model 4 and 5 programs. */
export const sm5ErrorCodes = {
  'bad-program': 'The header of the program is damaged.',
  'bad-instruction': 'The tokens of an instruction are damaged.',
};
