export { writeResourceDefinitions } from './resource-definitions';
export { writeStatistics } from './statistics';
