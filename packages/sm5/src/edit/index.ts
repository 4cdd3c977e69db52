export { replaceConstantReads } from './constant-reads';
export { moveBindings } from './move-bindings';
export { type InputMove, moveInputs, passesControlPointsThrough } from './move-inputs';
