/** The errors of DXIL modules, their listings and their assembly. */
export const dxilErrorCodes = {
  'not-dxil': 'The module lacks the metadata that makes it DXIL.',
  'bad-metadata': 'A metadata node has not the form that DXIL gives it.',
  library: 'The module is a library, and the task needs one shader.',
  'no-part': 'No part of the given name holds code.',
  'no-function': 'The program has no function of the given name.',
  'no-operation': 'DXIL has no operation of the given name, or none for the given types.',
  'no-module': 'The container holds no DXIL module.',
  'cannot-assemble': 'No container can be built around the module.',
};
