/** The errors of remapping and specializing. */
export const editsErrorCodes = {
  'bad-request': 'A request to remap or a value to set is malformed, or contradicts another.',
  'unmatched-request': 'A request or a setting names nothing that a shader has.',
  'cannot-bind': 'A resource cannot move there: the registers are taken, of another class, or past the limit.',
  'cannot-rename': 'A semantic cannot get that name.',
  'cannot-link': 'Moving the inputs cannot make the shader link to the stage before.',
  'cannot-specialize': 'A member cannot become a constant, as when the code also reads it at a computed index.',
  'cannot-save-pdb': 'The debug data has a form that no PDB holds.',
};
