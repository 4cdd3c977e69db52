import type { CodeFile, Language, Section } from './language';
import type { HostShader, HostStruct } from './layout/model';
import { Scope } from './scope';

const claimStruct = (scope: Scope, name: string, { isConstant }: HostStruct): string =>
  scope.claim(name, isConstant ? undefined : 'structured');

/** Gives every struct, shader and binding an identifier. No two that can meet are the same. */
export function nameEverything(
  shaders: readonly HostShader[],
  sharedNames: ReadonlyMap<HostStruct, string>,
  language: Language,
  prefixOption: string,
): CodeFile {
  const { isReserved, nests, bindingsName, globalBindingName } = language;
  const prefix = language.namespace === undefined ? prefixOption : '';
  const top = new Scope(isReserved);
  const globalBindings = new Scope();
  // Shaders come first, so that a new struct never changes a shader's name.
  const shaderScope = nests ? top : new Scope();
  const identifiers = shaders.map(({ name }) => (name === undefined ? undefined : shaderScope.claim(prefix + name)));
  const shared = new Map(
    Array.from(sharedNames, ([struct, name]) => [struct, claimStruct(top, prefix + name, struct)]),
  );

  const nameShader = ({ structs, bindings }: HostShader, identifier: string | undefined): Section => {
    const isNested = nests && identifier !== undefined;
    const scope = isNested ? new Scope((name) => isReserved(name, identifier)) : top;
    const start = isNested ? '' : identifier === undefined ? prefix : `${identifier}_`;
    const bindingsIdentifier = scope.claim(start === '' || identifier ? start + bindingsName : `${start}Bindings`);
    const named = structs.map((struct) => [struct, claimStruct(scope, start + struct.name, struct)] as const);
    const bindingScope = new Scope((name) => nests && isReserved(name, bindingsIdentifier));
    const claimBinding = (name: string): string =>
      globalBindingName === undefined
        ? bindingScope.claim(name)
        : globalBindings.claim(`${globalBindingName(identifier ?? prefix, name)}_`).replace(/_$/, '');
    return {
      identifier,
      structs: new Map(named.filter(([struct]) => !shared.has(struct))),
      aliases: new Map(named.filter(([struct]) => shared.has(struct))),
      bindingsIdentifier,
      bindings: bindings.map((binding) => ({ ...binding, identifier: claimBinding(binding.name) })),
    };
  };
  return {
    namespace: new Scope(isReserved).claim(prefixOption || (language.namespace ?? '')),
    shared: { structs: shared, aliases: new Map(), bindingsIdentifier: '', bindings: [] },
    shaders: shaders.map((shader, index) => nameShader(shader, identifiers[index])),
  };
}
