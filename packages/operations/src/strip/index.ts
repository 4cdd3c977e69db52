export { type StripOptions, type Stripped, strip } from './strip';
