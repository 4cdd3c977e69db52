import type { Binding } from '../source';
import { ModuleLayouts } from './layouts';
import type { PartModule } from './modules';
import { withMatrixElement } from './types';

/** The bindings of a module. Its annotations are read only when a layout is asked for. */
export function moduleBindings(source: PartModule): Binding[] {
  let made: ModuleLayouts | undefined;
  const layouts = (): ModuleLayouts => {
    made ??= new ModuleLayouts(source);
    return made;
  };
  return source.dxil.resources.map((resource) => ({
    name: resource.name,
    type: withMatrixElement(resource.type, resource.symbolType),
    space: resource.space,
    lowerBound: resource.lowerBound,
    count: resource.count,
    flags: {
      counter: resource.hasCounter,
      globallyCoherent: resource.globallyCoherent,
      reorderCoherent: resource.reorderCoherent,
      atomic64: resource.usedByAtomic64,
    },
    members: (builder) => layouts().bufferMembers(builder, resource),
    element: (builder) => layouts().element(builder, resource),
  }));
}
