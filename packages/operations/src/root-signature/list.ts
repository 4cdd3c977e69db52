import { attempt, DxError } from '@dxcontainer/format';
import { groupEqualRootSignatures, selectRootSignatures } from '@dxcontainer/root-signature';
import { identifierOf } from '../c-array/names';
import { inVersion, type LoadedRootSignature, type RootSignatureOptions, readRootSignatures } from './load';

/** A root signature under its own name, which is an identifier that differs from the others even in one letter case. */
export interface ListedRootSignature extends LoadedRootSignature {
  /** The functions that have the same root signature. */
  aliases: string[];
  /** The options that pick this one from its file. */
  choice: Pick<RootSignatureOptions, 'macro' | 'entry'>;
}

/** Hands out identifiers that differ even where a file system ignores letter case. */
export function createIdentifierScope(): (name: string) => string {
  const lastNumbers = new Map<string, number>();
  return (name) => {
    const stem = identifierOf(name);
    let identifier = stem;
    for (let number = lastNumbers.get(stem.toLowerCase()) ?? 1; lastNumbers.has(identifier.toLowerCase()); ) {
      lastNumbers.set(stem.toLowerCase(), ++number);
      identifier = `${stem}_${number}`;
    }
    lastNumbers.set(identifier.toLowerCase(), 1);
    return identifier;
  };
}

const isOfFunction = ({ origin }: LoadedRootSignature): boolean => origin === 'attribute' || origin === 'metadata';

/** A macro or a subobject is a root signature with a name. A function only uses one, and so joins an equal one. */
function foldFunctions(equal: LoadedRootSignature[]): ListedRootSignature[] {
  const named = equal.filter((definition) => !isOfFunction(definition));
  const functions = [...new Set(equal.filter(isOfFunction).flatMap(({ name }) => name ?? []))];
  return (named.length > 0 ? named : equal.slice(0, 1)).map((definition, index) => {
    const { origin, name } = definition;
    const aliases = index === 0 ? functions.filter((each) => each !== name) : [];
    const isPart = definition.isPart === true && aliases.length === 0;
    return { ...definition, isPart, aliases, choice: origin === 'macro' ? { macro: name } : { entry: name } };
  });
}

/**
 * Every root signature of a file in any form, each with its own errors: each macro that holds a whole one, also one that
 * another extends, each subobject, and each that only functions state. Functions that share one count as one. Throws a
 * `DxError` if the file cannot be read, or holds none.
 *
 * @example
 * for (const { name, signature, errors } of listRootSignatures(readFileSync('RootSig.fxh'))) {
 *   if (errors.length === 0) writeFileSync(`${name}.bin`, writeRootSignatureContainer(signature));
 * }
 */
export function listRootSignatures(
  file: Uint8Array | string,
  options: RootSignatureOptions = {},
): ListedRootSignature[] {
  const definitions = selectRootSignatures(readRootSignatures(file, { ...options, all: true }), options.entry);
  const claim = createIdentifierScope();
  return groupEqualRootSignatures(definitions)
    .flatMap(foldFunctions)
    .map((listed) => {
      const name = listed.name === undefined ? undefined : claim(listed.name);
      const signature =
        listed.errors.length > 0 ? listed.signature : attempt(() => inVersion(listed.signature, options));
      return signature instanceof DxError ? { ...listed, name, errors: [signature] } : { ...listed, name, signature };
    });
}
