export * from './floats';
export * from './metadata';
export * from './names';
export * from './types';
