import type { Type } from '@dxcontainer/bitcode';
import { operationStructNamed } from '@dxcontainer/dxil';
import type { RuleCode } from '../codes';
import type { Context } from '../context';
import { spell } from '../words';

/** A broken rule that waits for its site. */
export type Fault = [code: RuleCode, message: string];

/** Gives the first reason why memory cannot hold a type. */
export type TypeFault = (type: Type) => Fault | undefined;

const integerWidths = [1, 8, 16, 32, 64];
const maxLanes = 1024;

/** Whether a name starts as only DXIL's own functions and types may. */
export function hasReservedPrefix(name: string): boolean {
  return /^(llvm\.)?dx(il)?\./.test(name);
}

/** The fault of an integer type, if DXIL has no integers of its width. */
export function widthFault(type: Type): Fault | undefined {
  if (type.kind !== 'integer' || integerWidths.includes(type.width)) return undefined;
  return ['integer-width', `DXIL has no type ${spell(type)}. Its integers have 1, 16, 32 or 64 bits.`];
}

/** Makes the `TypeFault` of a module, which looks at each type once. */
export function memoryTypeFaults(context: Context): TypeFault {
  const known = new Map<Type, Fault | undefined>();
  const ofMember = (type: Type): Fault | undefined => {
    if (!known.has(type)) known.set(type, find(type));
    return known.get(type);
  };
  const find = (type: Type): Fault | undefined => {
    switch (type.kind) {
      case 'half':
      case 'float':
      case 'double':
        return undefined;
      case 'integer':
        return widthFault(type);
      case 'pointer':
        return [
          'pointer-in-memory',
          `Memory holds the pointer ${spell(type)}, but DXIL has no pointers in structs, arrays or other pointers.`,
        ];
      case 'array':
        return ofMember(type.element);
      case 'vector':
        if (!context.isLibrary && !context.hasModel(9)) {
          return [
            'vector-type',
            `The vector ${spell(type)} needs Shader Model 6.9 or a library. Use scalars or an array.`,
          ];
        }
        return type.length > maxLanes && !context.isLibrary
          ? ['vector-type', `${spell(type)} is too long. A vector has at most ${maxLanes} elements.`]
          : undefined;
      case 'struct':
        if (type.name === undefined || !hasReservedPrefix(type.name)) return type.elements.map(ofMember).find(Boolean);
        if (operationStructNamed(type.name) !== undefined || type.name.startsWith('dx.types.LinAlgMatrix'))
          return undefined;
        return [
          'reserved-name',
          `The name of the type ${spell(type)} starts like DXIL's own, and is none of them. Rename it.`,
        ];
      default:
        return [
          'memory-type',
          `Memory cannot hold the type ${spell(type)}. It holds numbers, and arrays and structs of them.`,
        ];
    }
  };
  return (held) => {
    // A variable may be one pointer, but no aggregate may hold any.
    const type = held.kind === 'pointer' ? held.element : held;
    if (type.kind !== 'array' || type.element.kind !== 'array') return ofMember(type);
    return ['nested-array', `${spell(type)} has several dimensions, but an array in DXIL has one. Flatten it.`];
  };
}
