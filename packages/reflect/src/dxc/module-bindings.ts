import type { Analysis } from '@dxcontainer/dxil';
import type { Binding } from '../source';
import type { PartModule } from '../view';
import { ModuleLayouts } from './layouts';
import { withMatrixElement } from './types';

/**
 * The bindings of a module. Its annotations are read only when a layout is asked for. `code` gives the functions that
 * run, where the file has them.
 */
export function moduleBindings(source: PartModule, code?: () => Analysis): Binding[] {
  let made: ModuleLayouts | undefined;
  const layouts = (): ModuleLayouts => {
    made ??= new ModuleLayouts(source, code);
    return made;
  };
  return source.dxil.resources.map((resource) => ({
    ...resource,
    type: withMatrixElement(resource.type, resource.symbolType),
    members: (builder) => layouts().bufferMembers(builder, resource),
    element: (builder) => layouts().element(builder, resource),
  }));
}
