export { parseRemapFile, type RemapFile } from './map-file';
export { checkRemapRequests, type RemapRequests } from './plan';
export { type RequestOptions, remap } from './remap';
export { type Matches, type Pairs, unmatchedError } from './requests';
