import { OperandType, ResourceDimension, SamplerMode, UavFlag } from '../tokens/enums';
import type { Instruction, Sm5Version } from '../tokens/model';

/** A constant buffer, sampler, SRV or UAV, as its declaration gives it. */
export interface Sm5Binding {
  class: 'cbv' | 'sampler' | 'srv' | 'uav';
  /** What instructions call it: the range ID in Shader Model 5.1, and the register before that. */
  id: number;
  space: number;
  lowerBound: number;
  /** The last register, or 4294967295 for an unbounded array. Before 5.1, each register has its own declaration. */
  upperBound: number;
  /** A `ResourceDimension`. It is `unknown` for constant buffers and samplers. */
  dimension: number;
  /** A `ResourceReturnType` for each of four components, for textures and typed buffers. */
  returnTypes?: number[];
  /** Of a multisampled texture. 0 where the source states none. */
  sampleCount?: number;
  /** Bytes of a structured buffer's element. */
  stride?: number;
  /** Bytes of a constant buffer, up to the last vector that the shader can read. */
  size?: number;
  comparison?: boolean;
  globallyCoherent?: boolean;
  rasterizerOrdered?: boolean;
  hasCounter?: boolean;
}

/** The class of the resources that an `OperandType` names, if it names any. */
export function classOf(operandType: number): Sm5Binding['class'] | undefined {
  if (operandType === OperandType.cb) return 'cbv';
  if (operandType === OperandType.s) return 'sampler';
  if (operandType === OperandType.t) return 'srv';
  return operandType === OperandType.u ? 'uav' : undefined;
}

/** Whether bindings are ranges with IDs and spaces, as they are in Shader Model 5.1. */
export function hasRanges({ majorVersion, minorVersion }: Sm5Version): boolean {
  return majorVersion === 5 && minorVersion >= 1;
}

/** Whether a dimension is one of the two that have a sample count. */
export function isMultisampled(dimension: number): boolean {
  return dimension === ResourceDimension.texture2dms || dimension === ResourceDimension.texture2dmsarray;
}

/** What a declaration binds, if it binds anything. */
export function bindingOf({ name, operands, words, mode, flags, returnTypes }: Instruction): Sm5Binding | undefined {
  const bindingClass = operands.length === 1 ? classOf(operands[0].type) : undefined;
  if (bindingClass === undefined || !name.startsWith('dcl_')) return undefined;
  const [id = 0, second = 0, third] = operands[0].indices.map((index) => index.value);
  // Shader Model 5.1 gives an ID and two bounds, and adds the space as the last word.
  const isRange = third !== undefined;
  const binding: Sm5Binding = {
    class: bindingClass,
    id,
    space: isRange ? (words.at(-1) ?? 0) : 0,
    lowerBound: isRange ? second : id,
    upperBound: third ?? id,
    dimension: ResourceDimension.unknown,
  };
  if (bindingClass === 'cbv') binding.size = 16 * (isRange ? (words[0] ?? 0) : second);
  else if (bindingClass === 'sampler') binding.comparison = mode === SamplerMode.mode_comparison;
  else if (name.endsWith('_raw')) binding.dimension = ResourceDimension.raw_buffer;
  else if (name.endsWith('_structured')) {
    binding.dimension = ResourceDimension.structured_buffer;
    binding.stride = words[0] ?? 0;
  } else {
    binding.dimension = mode;
    binding.returnTypes = returnTypes;
    if (bindingClass === 'srv' && isMultisampled(mode)) binding.sampleCount = flags;
  }
  if (bindingClass === 'uav') {
    binding.globallyCoherent = (flags & UavFlag.glc) !== 0;
    binding.rasterizerOrdered = (flags & UavFlag.rov) !== 0;
    binding.hasCounter = (flags & UavFlag.opc) !== 0;
  }
  return binding;
}
