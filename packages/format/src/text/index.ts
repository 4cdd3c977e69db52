export { printColumns } from './columns';
export { printCount } from './count';
export { nearest } from './nearest';
export { placeInText } from './place';
export { decodeUtf8, encodeUtf8, encodeUtf8Into } from './utf8';
