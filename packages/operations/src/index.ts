export * from './byte-map';
export * from './c-array';
export * from './editing';
export * from './modules';
export * from './reflection';
export * from './root-signature';
export * from './sign';
