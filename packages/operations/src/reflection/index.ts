export * from './print-summary';
export * from './summarise';
