import { DxError } from '@dxcontainer/format';
import { contentOf, type RootSignatureDefinition } from './definition';

type Definition = RootSignatureDefinition<DxError>;

/** Whether a definition belongs to a function or a subobject, and so answers to a name. */
function hasOwner({ origin, name }: Definition): boolean {
  return name !== undefined && origin !== 'macro';
}

const ownerWords: Record<Definition['origin'], string> = {
  text: 'text',
  attribute: 'function',
  metadata: 'function',
  subobject: 'subobject',
  macro: 'macro',
  binary: 'shader',
};

function listSome(items: string[], most: number): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}

const nameOf = ({ name, origin }: Definition): string =>
  name === undefined ? 'one without a name' : `the ${ownerWords[origin]} ${name}`;

function nameGroup([first, ...others]: Definition[]): string {
  const names = [...new Set(others.flatMap(({ name }) => (name === undefined || name === first.name ? [] : name)))];
  return names.length === 0 ? nameOf(first) : `${nameOf(first)} (the same as ${listSome(names, 3)})`;
}

/** Puts equal root signatures together, in the order in which the first of each comes. */
export function groupEqualRootSignatures<Item extends Definition>(definitions: readonly Item[]): Item[][] {
  if (definitions.length === 1) return [[definitions[0]]];
  const groups = new Map<string, Item[]>();
  for (const definition of definitions) {
    const content = contentOf(definition);
    if (groups.get(content)?.push(definition) === undefined) groups.set(content, [definition]);
  }
  return [...groups.values()];
}

/** Throws the errors of some definitions as one, each once. */
export function throwErrors(definitions: readonly { errors: readonly DxError[] }[]): void {
  const byMessage = new Map(definitions.flatMap(({ errors }) => errors.map((error) => [error.message, error])));
  const [first, ...others] = byMessage.values();
  if (first !== undefined) throw new DxError(first.code, first.reason, first.place, others);
}

/** Those of the function or subobject `entry`, or all. None is an error. */
export function selectRootSignatures(definitions: Definition[], entry?: string): Definition[] {
  if (definitions.length === 0) {
    throw new DxError(
      'rootsig-not-found',
      'found no root signature: no [RootSignature] attribute, subobject, macro or metadata holds one',
    );
  }
  if (entry === undefined || !definitions.some(hasOwner)) return definitions;
  const named = definitions.filter(({ name }) => name === entry);
  if (named.length > 0) return named;
  const owners = listSome([...new Set(definitions.map(nameOf))], 50);
  throw new DxError('rootsig-not-found', `${entry} has no root signature; the file has one for ${owners}`);
}

function refuseChoice(groups: Definition[][]): never {
  const all = groups.flat();
  // One whose content is not known may well equal the others, so the cause of that comes first.
  throwErrors(all.filter(({ errors }) => ['include-not-found', 'rootsig-needs-target'].includes(errors[0]?.code)));
  const choices = listSome(groups.map(nameGroup), 50);
  const conditional = all.find((each) => each.conditional !== undefined)?.conditional;
  const certain = groups.filter((group) => group.some((each) => each.conditional === undefined));
  if (conditional !== undefined && certain.length < 2) {
    const reason = `which root signature is compiled depends on ${conditional.macros}, and no target profile is known: ${choices}`;
    throw new DxError('rootsig-needs-target', reason, conditional.place);
  }
  throw new DxError('rootsig-ambiguous', `the file has ${groups.length} root signatures; pick one of ${choices}`);
}

/** The one root signature among some definitions, which must be free of errors. Equal ones count as one. */
export function chooseRootSignature(definitions: Definition[], entry?: string): Definition {
  const selected = selectRootSignatures(definitions, entry);
  const groups = groupEqualRootSignatures(selected);
  if (groups.length > 1) refuseChoice(groups);
  throwErrors(selected);
  return selected[0];
}
