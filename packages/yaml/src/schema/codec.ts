import { YamlFault, type YamlNode } from '../syntax/node';
import type { YamlPrinter } from '../syntax/printer';

/** Where the keys of each parsed mapping lie, for faults that show only when its content is written. */
export type Origins = Map<object, YamlNode>;

/** How one kind of value is spelt, in both directions. */
export interface Codec<T> {
  parse(node: YamlNode, origins: Origins): T;
  print(value: T, out: YamlPrinter): void;
}

/** Whether a value is left empty, which YAML reads as null and LLVM as an empty list or mapping. */
export function isEmpty(node: YamlNode): boolean {
  return node.kind === 'scalar' && !node.quoted && /^(?:|~|null|Null|NULL)$/.test(node.text);
}

/** The name in `[[NAME]]`, which is a list in a list once no macro has filled it. */
function macroName(node: YamlNode): string | undefined {
  const only = (outer?: YamlNode): YamlNode | undefined =>
    outer?.kind === 'sequence' && outer.items.length === 1 ? outer.items[0] : undefined;
  const inner = only(only(node));
  return inner?.kind === 'scalar' ? inner.text : undefined;
}

function describeNode(node: YamlNode): string {
  if (node.kind === 'mapping') return 'a mapping';
  if (node.kind === 'scalar') return node.text === '' ? 'nothing' : `"${node.text.slice(0, 60)}"`;
  return 'a list';
}

/** The fault of a value that is not what its key takes. */
export function wrongType(node: YamlNode, expected: string, hint = ''): YamlFault {
  const macro = macroName(node);
  if (macro !== undefined) {
    return new YamlFault(
      node.at,
      'yaml-macro',
      `expected ${expected}, but found the macro [[${macro}]], which has no value`,
    );
  }
  return new YamlFault(node.at, 'yaml-type', `expected ${expected}, but found ${describeNode(node)}${hint}`);
}
