export { printCArray } from './c-array';
export { cArrayName, headerFileName, identifierOfFile, isCIdentifier } from './names';
