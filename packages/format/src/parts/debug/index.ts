export * from './compression';
export * from './pdb-info';
export * from './source-info';
