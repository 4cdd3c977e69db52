import { enumName } from '@dxcontainer/format';
import { ComponentReturnType, ResourceDimension } from '@dxcontainer/sm5';

/** FXC's name for a `ResourceDimension`. */
export function printDimension(dimension: number): string {
  return (dimension !== ResourceDimension.unknown && enumName(ResourceDimension, dimension)) || '<unknown dimension>';
}

/** FXC's name for a `ComponentReturnType`. RDEF numbers them in the same way. */
export function printReturnType(type: number): string {
  const name = enumName(ComponentReturnType, type) ?? 'unknown resource return type';
  return type >= ComponentReturnType.unorm && type <= ComponentReturnType.double ? name : `<${name}>`;
}

/** The types of a resource's four components, in parentheses. */
export function printReturnTypes([x, y, z, w]: readonly number[]): string {
  return `(${printReturnType(x)},${printReturnType(y)},${printReturnType(z)},${printReturnType(w)})`;
}
