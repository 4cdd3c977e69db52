import type { DxilResource } from '@dxcontainer/dxil';
import { lastRegister, ResourceClass, registerLetters, unbounded } from '@dxcontainer/format';
import type { Context } from '../context';
import { complainerOf } from './declarations';

function checkIds(context: Context, resources: DxilResource[]): void {
  const taken = new Set<number>();
  for (const resource of resources) {
    const { id } = resource;
    if (id >= resources.length || taken.has(id)) {
      const rule = `Those of its class must be numbered from 0 to ${resources.length - 1}, each once.`;
      complainerOf(context, resource)('resource-ids', `has the ID ${id}. ${rule}`);
    }
    taken.add(id);
  }
}

function checkOverlaps(context: Context, resources: DxilResource[]): void {
  // A library's resources may wait for the linker to give them registers.
  const placed = resources.filter(({ lowerBound }) => !context.isLibrary || lowerBound !== unbounded);
  placed.sort((left, right) => left.space - right.space || left.lowerBound - right.lowerBound);
  const endOf = ({ lowerBound, count }: DxilResource): number => lastRegister(lowerBound, count);
  let furthest: DxilResource | undefined;
  for (const resource of placed) {
    if (furthest?.space === resource.space && resource.lowerBound <= endOf(furthest)) {
      const end =
        furthest.count === unbounded
          ? 'the end of its space'
          : registerLetters[resource.type.resourceClass] + endOf(furthest);
      const rest = `overlaps ${context.nameOf(furthest)}, which reaches to ${end}. Move one of them.`;
      complainerOf(context, resource)('resource-overlap', rest);
    }
    if (furthest?.space !== resource.space || endOf(resource) > endOf(furthest)) furthest = resource;
  }
}

/** Checks the numbers and the registers of each class of resources. */
export function checkRegisters(context: Context): void {
  for (const resourceClass of Object.values(ResourceClass)) {
    const resources = context.dxil.resources.filter(({ type }) => type.resourceClass === resourceClass);
    checkIds(context, resources);
    if (resources.length > 1) checkOverlaps(context, resources);
  }
}
