import { ResourceKind, registerLetters } from '@dxcontainer/format';
import { type Container, findPart, readResourceDefinitions } from '@dxcontainer/reader';
import { hlslTypeName } from '@dxcontainer/resource-types';
import { hasRanges, readSm5Declarations } from '@dxcontainer/sm5';
import type { Binding } from '../source';
import { declaredBinding } from './declared-bindings';
import { definedBindings } from './defined-bindings';

/** Before Shader Model 5.1 each register of an array is declared by itself, and no class has more than this many. */
const maxPlainRegisters = 128;

const keyOf = ({ type, space }: Binding, register: number): string => `${type.resourceClass} ${space} ${register}`;

function printPlace({ type, space, lowerBound }: Binding): string {
  return `${registerLetters[type.resourceClass]}${lowerBound}${space === 0 ? '' : ` in space ${space}`}`;
}

/** How a declaration differs from what RDEF has at its register, in words. */
function findDifference(defined: Binding, declared: Binding, isRanged: boolean): string | undefined {
  const [{ type: stated }, { type }] = [defined, declared];
  // FXC declares a tbuffer as a plain buffer.
  const isTextureBuffer = stated.kind === ResourceKind.TBuffer && type.kind === ResourceKind.TypedBuffer;
  if (isTextureBuffer) return undefined;
  if (isRanged && defined.count !== declared.count) return 'another number of registers';
  if (type.kind === ResourceKind.CBuffer) {
    return (type.size ?? 0) > (stated.size ?? Infinity) ? `${type.size} bytes, not ${stated.size}` : undefined;
  }
  if (type.kind === ResourceKind.StructuredBuffer && stated.kind === type.kind) {
    return type.stride === stated.stride ? undefined : `a stride of ${type.stride}, not ${stated.stride}`;
  }
  const isAlike =
    type.kind === stated.kind &&
    (type.samplerType ?? 0) === (stated.samplerType ?? 0) &&
    (!type.elementType || !stated.elementType || type.elementType === stated.elementType);
  return isAlike ? undefined : `a ${hlslTypeName(type)}, not a ${hlslTypeName(stated)}`;
}

/**
 * The bindings of a program. The declarations decide what is bound, and RDEF adds names and layouts where it agrees.
 * `contradictions` says where it does not.
 */
export function matchBindings(
  defined: Binding[],
  declared: Binding[],
  isRanged: boolean,
): { bindings: Binding[]; contradictions: string[] } {
  const byRegister = new Map<string, Binding>();
  for (const binding of isRanged ? [] : defined) {
    const end = Math.min(binding.lowerBound + binding.count, maxPlainRegisters);
    for (let register = binding.lowerBound; register < end; register++)
      byRegister.set(keyOf(binding, register), binding);
  }
  // An array gives way to a resource that lies on one of its unused elements.
  for (const binding of defined) byRegister.set(keyOf(binding, binding.lowerBound), binding);

  const [confirmed, contradicted] = [new Set<Binding>(), new Set<Binding>()];
  const contradictions: string[] = [];
  const undefinedOnes = declared.filter((declaration) => {
    const definition = byRegister.get(keyOf(declaration, declaration.lowerBound));
    const place = printPlace(declaration);
    if (definition === undefined) return contradictions.push(`the code declares ${place}, which RDEF lacks`);
    const difference = findDifference(definition, declaration, isRanged);
    if (difference !== undefined) {
      contradicted.add(definition);
      return contradictions.push(`the code declares ${definition.name} at ${place} with ${difference}`);
    }
    confirmed.add(definition);
    definition.type.rasterizerOrdered = declaration.type.rasterizerOrdered;
    definition.globallyCoherent = declaration.globallyCoherent;
    definition.isUnused = false;
    return false;
  });
  const kept = defined.filter((definition) => {
    if (confirmed.has(definition)) return true;
    if (contradicted.has(definition)) return false;
    if (definition.isUnused) return true;
    contradictions.push(`RDEF has ${definition.name} at ${printPlace(definition)}, which the code does not declare`);
    return false;
  });
  return { bindings: kept.concat(undefinedOnes), contradictions };
}

/** Where the reflection of FXC's program (RDEF) disagrees with its declarations, in words. */
export function findRdefContradictions(container: Pick<Container, 'parts'>): string[] {
  const [program, rdef] = [findPart(container, 'SHEX', 'SHDR'), findPart(container, 'RDEF')];
  if (program === undefined || rdef === undefined) return [];
  const declarations = readSm5Declarations(program);
  const defined = definedBindings(readResourceDefinitions(rdef));
  return matchBindings(defined, declarations.bindings.map(declaredBinding), hasRanges(declarations)).contradictions;
}
