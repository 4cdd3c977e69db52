export { printSummary, type SummaryStyle } from './print-summary';
export { type Summary, summarise } from './summarise';
export { printStageFacts, type SummaryAdvice, summaryFacts } from './summary-facts';
