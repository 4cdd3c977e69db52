import { DxError } from '@dxcontainer/format';
import type { RootSignatureDefinition } from './draft';

type Definition = RootSignatureDefinition<DxError>;

/** Whether a definition belongs to a function or a subobject, and so answers to a name. */
function hasOwner({ origin, name }: Definition): boolean {
  return name !== undefined && origin !== 'macro';
}

function listNames(definitions: readonly Definition[]): string {
  const names = definitions.slice(0, 50).map(({ name, origin }) => {
    const option = origin === 'macro' ? '--macro' : '--entry';
    return name === undefined ? 'one without a name' : `${name} (${option})`;
  });
  return names.join(', ') + (definitions.length > 50 ? ` and ${definitions.length - 50} more` : '');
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
  throw new DxError('rootsig-not-found', `${entry} has no root signature; the file has ${listNames(definitions)}`);
}

/** The one root signature among some definitions, which must be free of errors. Equal ones count as one. */
export function chooseRootSignature(definitions: Definition[], entry?: string): Definition {
  const selected = selectRootSignatures(definitions, entry);
  if (selected.length > 1) {
    const keyOf = ({ signature }: Definition): string => JSON.stringify(signature);
    const key = keyOf(selected[0]);
    if (selected.some((other) => keyOf(other) !== key)) {
      throw new DxError(
        'rootsig-ambiguous',
        `the file has ${selected.length} root signatures; pick one of ${listNames(selected)}`,
      );
    }
  }
  throwErrors(selected);
  return selected[0];
}
