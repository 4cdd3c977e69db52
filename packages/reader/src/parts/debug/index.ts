export * from './pdb-info';
export * from './source-info';
