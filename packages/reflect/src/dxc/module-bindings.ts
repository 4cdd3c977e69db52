import type { Binding } from '../source';
import type { PartModule } from '../view';
import { ModuleLayouts, type RunningCode } from './layouts';
import { withMatrixElement } from './types';

/**
 * The bindings of a module. Its annotations are read only when a layout is asked for. `code` is left out where the
 * file has none.
 */
export function moduleBindings(source: PartModule, code?: RunningCode): Binding[] {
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
