export * from './byte-map';
export * from './c-array';
export * from './editing';
export * from './modules';
export * from './reflection';
export { printStageFacts, summaryFacts } from './reflection/summary-facts';
export * from './root-signature';
export * from './sign';
