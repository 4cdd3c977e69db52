export * from './map-bytes';
export type { ByteNode } from './node';
