import { BufferType, enforceLimit, type Part, type RdefVariable } from '@dxcontainer/format';
import { readInterfaces, readResourceDefinitions } from '@dxcontainer/reader';
import type { Linkage } from '../model/reflection';

/** The interface variables of RDEF, by the slot at which each starts. */
function pointersOf(rdef: Part | undefined): Map<number, RdefVariable> {
  const buffers = rdef === undefined ? [] : readResourceDefinitions(rdef).buffers;
  const pointers = buffers.find(({ type }) => type === BufferType.InterfacePointers)?.variables ?? [];
  return new Map(pointers.map((pointer) => [pointer.offset, pointer]));
}

/** Describes an IFCE part, with the names that RDEF gives to its slots. */
export function reflectLinkage(ifce: Part, rdef: Part | undefined): Linkage {
  const { classes, instances, slots } = readInterfaces(ifce);
  const pointers = pointersOf(rdef);
  let characters = 0;
  const className = (id: number): string => {
    const name = classes[id]?.name ?? String(id);
    characters += name.length + 1;
    enforceLimit('expandedItems', characters, 'characters of class names', { part: ifce.name, offset: ifce.offset });
    return name;
  };
  let next = 0;
  return {
    interfaces: slots.map(({ span, classIds }) => {
      const [slot, pointer] = [next, pointers.get(next)];
      next += span;
      const [name, type] = [pointer?.name ?? null, pointer?.type.name ?? null];
      return { name, type, slot, count: span, classes: classIds.map(className) };
    }),
    instances: instances.map(({ name, classId, constantBuffer, constantBufferOffset }) => ({
      name,
      type: className(classId),
      register: constantBuffer,
      offset: 16 * constantBufferOffset,
    })),
  };
}
