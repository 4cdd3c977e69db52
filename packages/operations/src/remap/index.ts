export { parseRemapFile, type RemapFile } from './map-file';
export { checkRemapRequests, type RemapRequests } from './plan';
export { remap } from './remap';
