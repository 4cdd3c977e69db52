/**
 * What an operand of an instruction is for. It decides which registers may stand there, and whether the letters after
 * the dot are a write mask or a swizzle, which the text alone does not tell.
 */
export type OperandRole =
  /** A register that is written, with a mask. */
  | 'result'
  /** A value with one component for each component of the result. */
  | 'each'
  /** Like `each`, for the pixel shader input that an `eval` instruction interpolates. */
  | 'input'
  /** A value whose components do not follow the result's, such as an address. */
  | 'vector'
  | 'scalar'
  /** One or two doubles, each in a pair of components. */
  | 'doubles'
  | 'literal'
  | 'texture'
  | 'sampler'
  /** A sampler, with the channel to gather. */
  | 'channelSampler'
  /** A texture or UAV whose size is asked for. */
  | 'sizedTexture'
  | 'sizedBuffer'
  /** A texture, or the render target, whose samples are asked about. */
  | 'sampled'
  | 'typedUav'
  | 'raw'
  | 'structured'
  | 'typedUavResult'
  | 'rawResult'
  | 'structuredResult'
  /** The UAV or group-shared memory of an atomic operation. */
  | 'atomic'
  /** A structured UAV whose counter is changed. */
  | 'counter'
  | 'label'
  | 'stream'
  | 'interface';

/** The lists of operands that instructions take. */
export const operandLists = {
  condition: ['scalar'],
  case: ['literal'],
  label: ['label'],
  conditionalCall: ['scalar', 'label'],
  interfaceCall: ['interface'],
  stream: ['stream'],
  unary: ['result', 'each'],
  binary: ['result', 'each', 'each'],
  ternary: ['result', 'each', 'each', 'each'],
  bitInsert: ['result', 'each', 'each', 'each', 'each'],
  dot: ['result', 'vector', 'vector'],
  unaryWithTwoResults: ['result', 'result', 'each'],
  binaryWithTwoResults: ['result', 'result', 'each', 'each'],
  swap: ['result', 'result', 'each', 'each', 'each'],
  doubleUnary: ['result', 'doubles'],
  doubleBinary: ['result', 'doubles', 'doubles'],
  doubleTernary: ['result', 'doubles', 'doubles', 'doubles'],
  doubleChoice: ['result', 'vector', 'doubles', 'doubles'],
  toDouble: ['result', 'vector'],
  evaluate: ['result', 'input'],
  evaluateAtSample: ['result', 'input', 'scalar'],
  evaluateAtOffset: ['result', 'input', 'vector'],
  load: ['result', 'vector', 'texture'],
  loadSample: ['result', 'vector', 'texture', 'scalar'],
  sample: ['result', 'vector', 'texture', 'sampler'],
  sampleWithScalar: ['result', 'vector', 'texture', 'sampler', 'scalar'],
  sampleWithTwoScalars: ['result', 'vector', 'texture', 'sampler', 'scalar', 'scalar'],
  sampleWithGradients: ['result', 'vector', 'texture', 'sampler', 'vector', 'vector'],
  sampleWithGradientsAndClamp: ['result', 'vector', 'texture', 'sampler', 'vector', 'vector', 'scalar'],
  gather: ['result', 'vector', 'texture', 'channelSampler'],
  gatherCompare: ['result', 'vector', 'texture', 'channelSampler', 'scalar'],
  gatherOffset: ['result', 'vector', 'vector', 'texture', 'channelSampler'],
  gatherOffsetCompare: ['result', 'vector', 'vector', 'texture', 'channelSampler', 'scalar'],
  textureSize: ['result', 'scalar', 'sizedTexture'],
  bufferSize: ['result', 'sizedBuffer'],
  samplePosition: ['result', 'sampled', 'scalar'],
  sampleCount: ['result', 'sampled'],
  loadTyped: ['result', 'vector', 'typedUav'],
  loadRaw: ['result', 'scalar', 'raw'],
  loadStructured: ['result', 'scalar', 'scalar', 'structured'],
  storeTyped: ['typedUavResult', 'vector', 'each'],
  storeRaw: ['rawResult', 'scalar', 'each'],
  storeStructured: ['structuredResult', 'scalar', 'scalar', 'each'],
  atomic: ['atomic', 'vector', 'scalar'],
  atomicCompare: ['atomic', 'vector', 'scalar', 'scalar'],
  exchange: ['result', 'atomic', 'vector', 'scalar'],
  exchangeCompare: ['result', 'atomic', 'vector', 'scalar', 'scalar'],
  counter: ['result', 'counter'],
  status: ['result', 'scalar'],
} as const satisfies Record<string, readonly OperandRole[]>;

/** The name of a list of operands. */
export type OperandList = keyof typeof operandLists;

/** Whether the instruction writes the operand through a mask. */
export function isWritten(role: OperandRole): boolean {
  return role === 'result' || role === 'typedUavResult' || role === 'rawResult' || role === 'structuredResult';
}
