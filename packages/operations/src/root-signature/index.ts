export * from './compile';
export * from './describe';
export * from './load';
