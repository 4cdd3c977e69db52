/** The errors of Shader Model 4 and 5 programs. */
export const sm5ErrorCodes = {
  'bad-program': 'The header of the program is damaged.',
  'bad-instruction': 'The tokens of an instruction are damaged.',
  'bad-listing': 'A line of a Shader Model 4 or 5 listing cannot be understood.',
  'rounded-listing': "The listing is FXC's, whose six decimals do not hold the constants, and no base supplies them.",
  'ambiguous-literal': 'A rounded literal reads the same as several different constants of the base.',
  'wrong-base': 'The base of a Shader Model 4 or 5 listing holds no such program.',
};
