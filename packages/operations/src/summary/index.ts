export * from './print-summary';
export * from './summarise';
export { printStageFacts, summaryFacts } from './summary-facts';
