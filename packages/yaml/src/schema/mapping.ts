import { nearest } from '@dxcontainer/format/text';
import { YamlFault, type YamlNode } from '../syntax/node';
import { type Codec, isEmpty, type Origins, wrongType } from './codec';

/** One key of a mapping, and where its value lies in the data. It is not printed when `get` gives `undefined`. */
export interface Key<Owner> {
  name: string;
  codec: Codec<unknown>;
  required: boolean;
  get(owner: Owner, llvm: boolean): unknown;
  set(owner: Owner, value: unknown): void;
}

/** A key that may be left out, for a field of the data. */
export function optional<Owner, Field extends keyof Owner = keyof Owner>(
  name: string,
  field: Field,
  codec: Codec<NonNullable<Owner[Field]>>,
): Key<Owner> {
  return {
    name,
    codec,
    required: false,
    get: (owner) => owner[field],
    set(owner, value) {
      owner[field] = value as Owner[Field];
    },
  };
}

/** A key that must be there, for a field of the data. */
export function required<Owner, Field extends keyof Owner = keyof Owner>(
  name: string,
  field: Field,
  codec: Codec<NonNullable<Owner[Field]>>,
): Key<Owner> {
  return { ...optional(name, field, codec), required: true };
}

/** A key that obj2yaml does not have, and that LLVM's text therefore leaves out. */
export function extension<Owner, Field extends keyof Owner = keyof Owner>(
  name: string,
  field: Field,
  codec: Codec<NonNullable<Owner[Field]>>,
): Key<Owner> {
  return { ...optional(name, field, codec), get: (owner, llvm) => (llvm ? undefined : owner[field]) };
}

/** A key that is checked and then dropped, since what it states follows from the other keys. */
export function ignored<Owner>(name: string, codec: Codec<unknown>): Key<Owner> {
  return { name, codec, required: false, get: () => undefined, set: () => {} };
}

/** The value of a key in a mapping. */
export function valueAt(node: YamlNode | undefined, name: string): YamlNode | undefined {
  if (node?.kind !== 'mapping') return undefined;
  const index = node.items.findIndex((item, at) => at % 2 === 0 && item.kind === 'scalar' && item.text === name);
  return index === -1 ? undefined : node.items[index + 1];
}

/** LLVM's way to leave a key out, which a macro's default often uses. */
function isNone(node: YamlNode): boolean {
  return node.kind === 'scalar' && !node.quoted && node.text === '<none>';
}

/** A mapping with these keys, printed in this order. `what` names it in messages, and `defaults` fills what is left out. */
export function mapping<T extends object>(what: string, keys: Key<T>[], defaults: Partial<T> = {}): Codec<T> {
  const indexByName = new Map(keys.map(({ name }, index) => [name, index]));
  const indexOf = (node: YamlNode): number => {
    if (node.kind !== 'scalar') throw wrongType(node, 'a key');
    const index = indexByName.get(node.text);
    if (index !== undefined) return index;
    const reason = `unknown key "${node.text.slice(0, 60)}" in ${what}; did you mean "${nearest(node.text, indexByName.keys())}"?`;
    throw new YamlFault(node.at, 'yaml-unknown-key', reason);
  };
  return {
    parse(node: YamlNode, origins: Origins) {
      if (node.kind !== 'mapping' && !isEmpty(node)) throw wrongType(node, `the keys of ${what}`);
      const items = node.kind === 'mapping' ? node.items : [];
      const owner = Object.assign({}, defaults) as T;
      const seen: boolean[] = new Array(keys.length).fill(false);
      for (let at = 0; at < items.length; at += 2) {
        const index = indexOf(items[at]);
        const key = keys[index];
        if (seen[index])
          throw new YamlFault(items[at].at, 'yaml-repeated-key', `the key "${key.name}" is repeated in ${what}`);
        seen[index] = true;
        if (key.required || !isNone(items[at + 1])) key.set(owner, key.codec.parse(items[at + 1], origins));
      }
      const missing = keys.find((key, index) => key.required && !seen[index]);
      if (missing !== undefined)
        throw new YamlFault(node.at, 'yaml-missing-key', `${what} needs the key "${missing.name}"`);
      origins.set(owner, node);
      return owner;
    },
    print(owner, out) {
      out.open();
      for (const key of keys) {
        const value = key.get(owner, out.llvm);
        if (value === undefined) continue;
        out.key(key.name);
        key.codec.print(value, out);
      }
      out.close('{}');
    },
  };
}
