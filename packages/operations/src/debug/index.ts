export { type StrippedToPdb, stripToPdb } from './strip-to-pdb';
