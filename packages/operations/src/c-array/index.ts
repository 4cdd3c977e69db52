export * from './c-array';
