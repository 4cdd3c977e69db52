export { printFloat, printFloatBits } from './floats';
export { type MetadataConstant, type MetadataNode, type MetadataOperand, metadataInt, printMetadata } from './metadata';
export {
  bytesOfName,
  escapeBytes,
  escapeName,
  nameOfBytes,
  printMetadataName,
  printName,
  printString,
  unescapeBytes,
  unescapeName,
} from './names';
export {
  type IrStruct,
  type IrTargetType,
  type IrType,
  printMembers,
  printOuterType,
  printType,
  printTypeDefinition,
} from './types';
