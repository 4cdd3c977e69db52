import { FeatureFlag } from '@dxcontainer/format';
import { identities, type Searchable, type SearchableBinding } from './row';

/** Something that a filter can ask. Values arrive in lower case, and `typed` is the value as it was written. */
export interface FilterField {
  /** Says in a few words what in the shader has this value, if anything has. */
  find(shader: Searchable, value: string, typed: string): string | undefined;
  /** The only values that there are. */
  choices?: string[];
  /** For a field with no list of choices: what a value must look like, and that in words. */
  form?: [pattern: RegExp, description: string];
  /** For a field that has an order: a value's place in it, and the shader's own value. */
  order?: { rank(value: string): number; of(shader: Searchable): string | undefined };
}

const profiles: Record<string, string> = {
  pixel: 'ps',
  vertex: 'vs',
  geometry: 'gs',
  hull: 'hs',
  domain: 'ds',
  compute: 'cs',
  library: 'lib',
  mesh: 'ms',
  amplification: 'as',
};

const among = (names: (string | null | undefined)[], value: string): string | undefined =>
  names.find((name) => name?.toLowerCase() === value) ?? undefined;

const labelled = (label: string, found: string | undefined): string | undefined => found && `${label} ${found}`;

/** Whether a text fits a pattern in which `*` stands for any run of characters. */
function fitsPattern(text: string, pattern: string): boolean {
  const [first, ...pieces] = pattern.split('*');
  const last = pieces.pop();
  if (last === undefined) return text === first;
  let at = text.startsWith(first) ? first.length : Infinity;
  for (const piece of pieces) at = text.includes(piece, at) ? text.indexOf(piece, at) + piece.length : Infinity;
  return at <= text.length - last.length && text.endsWith(last);
}

const registerForm = /^(?:([tubs])(\d+)(?:,space(\d+))?|space(\d+))$/;

function findRegister({ bindings }: Searchable, value: string): string | undefined {
  const [, letter, number, ownSpace, wholeSpace] = registerForm.exec(value) ?? [];
  const space = Number(wholeSpace ?? ownSpace ?? 0);
  const covers = ({ first, last, ...binding }: SearchableBinding): boolean =>
    binding.letter === letter && first !== null && last !== null && first <= Number(number) && Number(number) <= last;
  const found = bindings.find((binding) => binding.space === space && (wholeSpace !== undefined || covers(binding)));
  return found && `binds ${found.name === null ? '' : `${found.name} at `}${value}`;
}

function findHash({ row }: Searchable, value: string): string | undefined {
  const digits = (hash = ''): string => hash.toLowerCase().replace(/^0x/, '');
  const identity = identities.find((each) => digits(row[each]).startsWith(digits(value)));
  return identity && `${identity} ${row[identity]}`;
}

function rankModel(model: string): number {
  const [major, minor = '0'] = model.split(/[._]/);
  return 100 * Number(major) + (minor === 'x' ? 99 : Number(minor));
}

/** The fields of a filter, by name. */
export const filterFields = {
  name: {
    find: ({ row }, value) => {
      const path = row.name.toLowerCase().replaceAll('\\', '/');
      const pattern = value.replaceAll('\\', '/');
      const fits = fitsPattern(path, pattern) || fitsPattern(path.slice(path.lastIndexOf('/') + 1), pattern);
      return fits ? 'name' : undefined;
    },
  },
  stage: {
    find: ({ row }, value) => (among([row.stage, profiles[row.stage ?? '']], value) ? `stage ${row.stage}` : undefined),
    choices: Object.entries(profiles).flat(),
  },
  model: {
    find: ({ row: { shaderModel = '' } }, value) => {
      const isEqual = /[._]/.test(value) ? rankModel(shaderModel) === rankModel(value) : shaderModel[0] === value;
      return isEqual ? `model ${shaderModel}` : undefined;
    },
    form: [/^\d(?:[._](?:\d+|x))?$/, 'a shader model, such as 6.6'],
    order: { rank: rankModel, of: ({ row }) => row.shaderModel },
  },
  profile: {
    find: ({ row: { stage = '', shaderModel = '' } }, value) =>
      labelled('profile', among([`${profiles[stage]}_${shaderModel.replace('.', '_')}`], value)),
    form: [/^[a-z]{2,3}_\d_(?:\d+|x)$/, 'a profile, such as ps_6_0'],
  },
  format: { find: ({ row }, value) => labelled('format', among([row.format], value)), choices: ['dxil', 'dxbc'] },
  kind: {
    find: ({ row }, value) => among([row.kind], value),
    choices: ['shader', 'damaged', 'root-signature', 'effect', 'effect-expression', 'fxc-library', 'no-program'],
  },
  size: {
    find: ({ row }, value) => (row.size === Number(value) ? `size ${row.size}` : undefined),
    form: [/^\d+$/, 'a number of bytes'],
    order: { rank: Number, of: ({ row }) => `${row.size}` },
  },
  digest: {
    find: ({ row }, value) => among([row.digestState], value),
    choices: ['signed', 'unsigned', 'stale', 'bypass', 'preview-bypass'],
  },
  feature: {
    find: ({ row }, value) => labelled('needs', among(row.features, value)),
    choices: Object.keys(FeatureFlag),
  },
  hash: { find: findHash, form: [/^(?:0x)?[\da-f]{6,32}$/, 'at least six hexadecimal digits'] },
  // HLSL tells `Material` from `material`.
  resource: {
    find: ({ bindings }, _, typed) => (bindings.some(({ name }) => name === typed) ? `binds ${typed}` : undefined),
  },
  register: { find: findRegister, form: [registerForm, 'a register, such as t3, t3,space1 or space1'] },
  function: { find: ({ functions }, _, typed) => (functions.includes(typed) ? `function ${typed}` : undefined) },
  op: { find: ({ operations }, value) => labelled('calls', among(operations, value.replace(/^dx\.op\./, ''))) },
} satisfies Record<string, FilterField>;

/** A key of `filterFields`. */
export type FilterFieldName = keyof typeof filterFields;
