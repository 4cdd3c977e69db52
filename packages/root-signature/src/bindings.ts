import {
  type DescriptorRange,
  lastRegister,
  printEnum,
  ResourceClass,
  type RootConstants,
  type RootDescriptor,
  type RootParameter,
  RootParameterType,
  type RootSignature,
  registerLetters,
  ShaderVisibility,
  type StaticSampler,
  unbounded,
} from '@dxcontainer/format';
import { descriptorTypes } from './grammar';

/** The 32-bit words of root arguments that a root signature may take, unless it is local. */
export const maxRootCost = 64;

/** The words of root arguments that a parameter takes. */
export function parameterCost(parameter: RootParameter): number {
  if (parameter.type === RootParameterType.Constants32Bit) return parameter.num32BitValues;
  return parameter.type === RootParameterType.DescriptorTable ? 1 : 2;
}

/** The words of root arguments that all parameters take. Static samplers are free. */
export function rootSignatureCost({ parameters }: RootSignature): number {
  return parameters.reduce((sum, parameter) => sum + parameterCost(parameter), 0);
}

/** A run of registers in one space. */
export interface Registers {
  /** A value of `ResourceClass`. */
  resourceClass: number;
  space: number;
  first: number;
  /** `unbounded` for a run with no end. */
  last: number;
}

/** The registers that one element of a root signature binds. */
export interface RootBinding extends Registers {
  kind: 'constants' | 'descriptor' | 'range' | 'static-sampler';
  /** Into `staticSamplers` for a static sampler, and otherwise into `parameters`. */
  index: number;
  /** Into the table's `ranges`. */
  range?: number;
  visibility: number;
  element: RootConstants | RootDescriptor | DescriptorRange | StaticSampler;
}

function single(
  kind: RootBinding['kind'],
  index: number,
  resourceClass: number,
  element: RootConstants | RootDescriptor | StaticSampler,
): RootBinding {
  const { registerSpace: space, shaderRegister: first, visibility } = element;
  return { kind, index, range: undefined, resourceClass, space, first, last: first, visibility, element };
}

/** What each parameter, range and static sampler binds, in that order. */
export function listRootBindings({ parameters, staticSamplers }: RootSignature): RootBinding[] {
  const bindings: RootBinding[] = [];
  parameters.forEach((parameter, index) => {
    if (parameter.type === RootParameterType.DescriptorTable) {
      const { visibility } = parameter;
      parameter.ranges.forEach((element, range) => {
        const { rangeType: resourceClass, registerSpace: space, baseShaderRegister: first } = element;
        const last = lastRegister(first, element.numDescriptors);
        bindings.push({ kind: 'range', index, range, resourceClass, space, first, last, visibility, element });
      });
    } else if (parameter.type === RootParameterType.Constants32Bit) {
      bindings.push(single('constants', index, ResourceClass.CBuffer, parameter));
    } else bindings.push(single('descriptor', index, descriptorTypes.indexOf(parameter.type), parameter));
  });
  staticSamplers.forEach((sampler, index) => {
    bindings.push(single('static-sampler', index, ResourceClass.Sampler, sampler));
  });
  return bindings;
}

/** Spells registers as `t3`, `t0 to t2` or `t4 and up`. */
export function printRegisters({ resourceClass, first, last }: Omit<Registers, 'space'>): string {
  const letter = registerLetters[resourceClass] ?? '?';
  if (last <= first) return `${letter}${first}`;
  return last === unbounded ? `${letter}${first} and up` : `${letter}${first} to ${letter}${last}`;
}

/** Names an element as `parameter 2`, `range 1 of parameter 2` or `static sampler 0`. */
export function nameBinding({ kind, index, range }: Pick<RootBinding, 'kind' | 'index' | 'range'>): string {
  if (kind === 'static-sampler') return `static sampler ${index}`;
  return range === undefined ? `parameter ${index}` : `range ${range} of parameter ${index}`;
}

/** A `ShaderVisibility` as one lower-case word. */
export function printVisibility(visibility: number): string {
  return printEnum(ShaderVisibility, visibility).toLowerCase();
}
