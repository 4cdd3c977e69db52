export { printSummary, type SummaryStyle } from './print-summary';
export { type Summary, summarise } from './summarise';
export { printStageFacts, summaryFacts } from './summary-facts';
