import type { HostShader, HostStruct } from './layout/model';

/** One HLSL struct has two layouts where it lies in both kinds of buffer, and each may be the same everywhere. */
const familyOf = ({ name, isConstant }: HostStruct): string => `${isConstant} ${name}`;

/**
 * The structs that a file for many shaders declares only once, each with the name that it asks for, after those that
 * it holds. They are those that several shaders have, and that no shader has in another layout.
 */
export function findSharedStructs(shaders: readonly HostShader[]): Map<HostStruct, string> {
  const users = new Map<HostStruct, number>();
  for (const struct of shaders.flatMap(({ structs }) => structs)) users.set(struct, (users.get(struct) ?? 0) + 1);
  const layouts = new Map<string, number>();
  for (const family of Array.from(users.keys(), familyOf)) layouts.set(family, (layouts.get(family) ?? 0) + 1);
  const isUnique = (struct: HostStruct): boolean => layouts.get(familyOf(struct)) === 1;

  const shared = new Map<HostStruct, string>();
  const share = (struct: HostStruct, name: string): void => {
    if (shared.has(struct)) return;
    // A struct inside a shared one is shared too. If its name means something else elsewhere, it takes its holder's.
    for (const inner of struct.inner) share(inner, isUnique(inner) ? inner.name : `${name}_${inner.name}`);
    shared.set(struct, name);
  };
  for (const [struct, count] of users) if (count > 1 && isUnique(struct)) share(struct, struct.name);
  return shared;
}
