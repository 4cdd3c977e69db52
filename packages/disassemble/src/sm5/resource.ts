import { enumName, ResourceReturnType } from '@dxcontainer/format';
import { ResourceDimension, returnTypeWords } from '@dxcontainer/sm5';

/** FXC's name for a `ResourceDimension`. */
export function printDimension(dimension: number): string {
  return (dimension !== ResourceDimension.unknown && enumName(ResourceDimension, dimension)) || '<unknown dimension>';
}

/** FXC's name for a `ResourceReturnType`. */
export function printReturnType(type: number): string {
  const name = enumName(returnTypeWords, type) ?? 'unknown resource return type';
  return type >= ResourceReturnType.UNorm && type <= ResourceReturnType.Double ? name : `<${name}>`;
}

/** The types of a resource's four components, in parentheses. */
export function printReturnTypes([x, y, z, w]: readonly number[]): string {
  return `(${printReturnType(x)},${printReturnType(y)},${printReturnType(z)},${printReturnType(w)})`;
}
