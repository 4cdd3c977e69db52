export * from './interfaces';
export * from './resource-definitions';
export * from './resource-definitions-enums';
export * from './stage-enums';
export * from './statistics';
