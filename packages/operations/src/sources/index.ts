export * from './pdb-index';
export * from './source-paths';
export * from './sources';
