import { constantOf, type Value } from '@dxcontainer/bitcode';
import type { DxilModule } from '../metadata/module';
import {
  integersOf,
  propertiesOfResource,
  type ResourceProperties,
  readResourceProperties,
} from '../metadata/resource-properties';
import type { DxilResource } from '../metadata/resources';
import { baseOfConstant, type Code, definitionOf, integerOf, type OperationCall, operandAt } from './code';

/** What a value of the type `dx.types.Handle` stands for. */
export interface Handle {
  /** The `CreateHandle`, `CreateHandleFromBinding`, `CreateHandleFromHeap` or `CreateHandleForLib` that it comes from. */
  creation?: OperationCall;
  /** Undefined for a handle from a descriptor heap, from memory or from a caller, and for one that matches no record. */
  resource?: DxilResource;
  /** Those of the last `AnnotateHandle`, or else those of the resource. */
  properties?: ResourceProperties;
  /** How many `AnnotateHandle` calls it has passed through. */
  annotations: number;
  /** Whether a library took it from an array of resources. */
  isArrayElement: boolean;
  /** Whether a phi or a select chose it among several. The other fields then describe the first. */
  isChosen: boolean;
}

const unknownHandle: Handle = {
  creation: undefined,
  resource: undefined,
  properties: undefined,
  annotations: 0,
  isArrayElement: false,
  isChosen: false,
};

/** A module's resources by each of the three ways in which code names one. */
type ResourceIndex = Map<string, DxilResource>;

const indexes = new WeakMap<DxilModule, ResourceIndex>();

export const rangeKey = (resourceClass?: number, id?: number): string => `range ${resourceClass} ${id}`;
export const bindingKey = (resourceClass?: number, space?: number, first?: number): string =>
  `binding ${resourceClass} ${space} ${first}`;
const symbolKey = (name: string): string => `symbol ${name}`;

function indexOf(dxil: DxilModule): ResourceIndex {
  let index = indexes.get(dxil);
  if (index === undefined) {
    index = new Map();
    for (const resource of dxil.resources) {
      const { type, id, space, lowerBound, symbolName } = resource;
      index
        .set(rangeKey(type.resourceClass, id), resource)
        .set(bindingKey(type.resourceClass, space, lowerBound), resource);
      if (symbolName !== undefined) index.set(symbolKey(symbolName), resource);
    }
    indexes.set(dxil, index);
  }
  return index;
}

/** The first of the values among which a phi or a select chooses, or -1 for any other instruction. */
function firstChoiceOf({ body }: Code, instruction: number): number {
  if (instruction === -1) return -1;
  if (body.opcodes[instruction] === 'select') return operandAt(body, instruction, 1);
  if (body.opcodes[instruction] !== 'phi') return -1;
  for (let at = body.operandStarts[instruction]; at < body.operandStarts[instruction + 1]; at += 2)
    if (constantOf(body, body.operands[at])?.kind !== 'undef') return body.operands[at];
  return -1;
}

/** No compiler puts more instructions than this between a resource's global or number and its handle. */
const maxSteps = 64;

/** Follows a value back to a constant, by the operand that `step` picks of each instruction. */
function traceConstant(code: Code, start: number, step: (instruction: number) => number): Value | undefined {
  for (let value = start, steps = 0; value !== -1 && steps < maxSteps; steps++) {
    const instruction = definitionOf(code, value);
    if (instruction === -1) return constantOf(code.body, value);
    value = step(instruction);
  }
  return undefined;
}

/** A library loads a resource from its global, or from an element of it. */
function findLibraryResource(code: Code, loaded: number, index: ResourceIndex): Partial<Handle> {
  const { body } = code;
  let isArrayElement = false;
  const address = traceConstant(code, loaded, (instruction) => {
    const opcode = body.opcodes[instruction];
    isArrayElement ||= opcode === 'getelementptr';
    const passesOn = opcode === 'load' || opcode === 'getelementptr' || opcode === 'cast';
    return passesOn ? operandAt(body, instruction, 0) : firstChoiceOf(code, instruction);
  });
  const global = address && baseOfConstant(address);
  if (global?.kind !== 'variable') return {};
  return { resource: index.get(symbolKey(global.name)), isArrayElement: isArrayElement || global !== address };
}

function findResource(
  code: Code,
  { operation, operands }: OperationCall,
  index: ResourceIndex,
): Partial<Handle> | undefined {
  switch (operation.name) {
    case 'CreateHandle': {
      const id = traceConstant(code, operands[1], (instruction) => firstChoiceOf(code, instruction));
      const key = rangeKey(integerOf(code.body, operands[0]), id?.kind === 'integer' ? Number(id.value) : undefined);
      return { resource: index.get(key) };
    }
    case 'CreateHandleFromBinding': {
      const binding = constantOf(code.body, operands[0]);
      if (binding === undefined) return {};
      const [first = 0, , space = 0, resourceClass = 0] = integersOf(binding);
      return { resource: index.get(bindingKey(resourceClass, space, first)) };
    }
    case 'CreateHandleForLib':
      return findLibraryResource(code, operands[0], index);
    case 'CreateHandleFromHeap':
      return {};
    default:
      return undefined;
  }
}

function createdHandle(code: Code, call: OperationCall | undefined, index: ResourceIndex): Handle {
  const found = call && findResource(code, call, index);
  if (found === undefined) return unknownHandle;
  return {
    ...unknownHandle,
    ...found,
    creation: call,
    properties: found.resource && propertiesOfResource(found.resource),
  };
}

/** The handle that an `AnnotateHandle`, a phi or a select makes of another. */
function derivedHandle(code: Code, instruction: number, source: Handle): Handle {
  const annotation = code.callAt[instruction];
  if (annotation === undefined) return { ...source, isChosen: true };
  const stated = constantOf(code.body, annotation.operands[1]);
  return { ...source, properties: stated && readResourceProperties(stated), annotations: source.annotations + 1 };
}

/**
 * Gives a function that tells what each handle in some code stands for. It follows a handle back through annotations,
 * phis and selects to the call that made it, and remembers its answers.
 *
 * @example
 * const handleOf = findHandles(dxil, code);
 * for (const { operation, operands } of code.calls)
 *   if (operation.name === 'Sample') console.log(handleOf(operands[0]).resource?.lowerBound);
 */
export function findHandles(dxil: DxilModule, code: Code): (value: number) => Handle {
  const known = new Map<number, Handle>();
  return (value) => {
    const chain: number[] = [];
    let instruction = definitionOf(code, value);
    while (instruction !== -1 && !known.has(instruction)) {
      const call = code.callAt[instruction];
      const source = call?.operation.name === 'AnnotateHandle' ? call.operands[0] : firstChoiceOf(code, instruction);
      // Until its turn comes below, an instruction is unknown, which ends a circle of phis.
      known.set(instruction, source === -1 ? createdHandle(code, call, indexOf(dxil)) : unknownHandle);
      if (source === -1) break;
      chain.push(instruction);
      instruction = definitionOf(code, source);
    }
    let handle = known.get(instruction) ?? unknownHandle;
    for (const link of chain.reverse()) {
      handle = derivedHandle(code, link, handle);
      known.set(link, handle);
    }
    return handle;
  };
}
