export * from './assemble';
