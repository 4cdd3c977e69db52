export * from './interfaces';
export * from './record-tables';
export * from './resource-definitions';
export * from './runtime-data';
export * from './statistics';
