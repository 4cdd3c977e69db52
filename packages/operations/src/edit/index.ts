export { type Matches, type Pairs, type RequestOptions, unmatchedError } from './requests';
