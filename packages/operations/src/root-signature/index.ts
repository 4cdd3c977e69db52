export * from './compile';
export * from './derive';
export * from './describe';
export * from './load';
