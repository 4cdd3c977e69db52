export * from './interfaces';
export * from './resource-definitions';
export * from './statistics';
