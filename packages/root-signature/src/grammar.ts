import {
  ComparisonFunc,
  DescriptorRangeFlag,
  type EnumTable,
  offsetAppend,
  ResourceClass,
  RootDescriptorFlag,
  RootFlag,
  RootParameterType,
  registerLetters,
  SamplerFilter,
  ShaderVisibility,
  StaticBorderColor,
  StaticSamplerFlag,
  staticSamplerDefaults,
  TextureAddressMode,
  unbounded,
  upperSnakeCase,
} from '@dxcontainer/format';

/** An element of a root signature, seen as the numbers that the tables here name. */
export type Fields = Record<string, number | undefined>;

/** Views an element as its fields. */
export const fieldsOf = (element: object): Fields => element as Fields;

/** How HLSL spells one field. A register stands alone, and the others as `name = value`. */
export interface Argument {
  name: string;
  field: string;
  kind: 'register' | 'integer' | 'float' | 'enum' | 'flags';
  /** The words that stand for values. Where two have one value, the first is printed. */
  words: EnumTable;
  /** The value when it is left out. Without one the argument is needed, unless it is flags. */
  fallback?: number;
}

/** How HLSL and LLVM metadata spell one kind of element. */
export interface ElementSyntax {
  keyword: string;
  role: 'flags' | 'parameter' | 'range' | 'sampler';
  /** The fields that the keyword itself sets. */
  fixed: Fields;
  /** Those, and the default of every argument but the flags. */
  blank: Fields;
  /** In the order in which they are printed. */
  arguments: Argument[];
  /** The string that opens its metadata node, and the fields that follow. */
  tag: string;
  operands: string[];
}

/** The keyword of each `ResourceClass`. */
export const classKeywords = ['SRV', 'UAV', 'CBV', 'Sampler'] as const;

/** The parameter type of a root descriptor, for each `ResourceClass` that can have one. */
export const descriptorTypes = [RootParameterType.SRV, RootParameterType.UAV, RootParameterType.CBV] as const;

/** A table under the names that HLSL gives. */
function spell(table: EnumTable, prefix = ''): EnumTable {
  return Object.fromEntries(Object.entries(table).map(([name, value]) => [prefix + upperSnakeCase(name), value]));
}

function argument(kind: Argument['kind'], name: string, field: string, fallback?: number, words = {}): Argument {
  return { name, field, kind, words, fallback };
}

const flags = (words: EnumTable): Argument => argument('flags', 'flags', 'flags', undefined, words);

const register = (resourceClass: number, field = 'shaderRegister'): Argument =>
  argument('register', registerLetters[resourceClass], field);

function samplerArguments(): Argument[] {
  const own = (kind: Argument['kind'], name: keyof typeof staticSamplerDefaults, words?: EnumTable): Argument =>
    argument(kind, name, name, staticSamplerDefaults[name], words);
  const address = {
    ...spell(TextureAddressMode, 'TEXTURE_ADDRESS_'),
    TEXTURE_ADDRESS_MIRRORONCE: TextureAddressMode.MirrorOnce,
  };
  const infinity = { INFINITY: Infinity };
  return [
    own('enum', 'filter', spell(SamplerFilter, 'FILTER_')),
    own('enum', 'addressU', address),
    own('enum', 'addressV', address),
    own('enum', 'addressW', address),
    own('float', 'mipLODBias', infinity),
    own('integer', 'maxAnisotropy'),
    own('enum', 'comparisonFunc', spell(ComparisonFunc, 'COMPARISON_')),
    own('enum', 'borderColor', spell(StaticBorderColor, 'STATIC_BORDER_COLOR_')),
    own('float', 'minLOD', infinity),
    own('float', 'maxLOD', infinity),
  ];
}

type Spelling = Omit<ElementSyntax, 'blank'>;

function withBlank(spelling: Spelling): ElementSyntax {
  const defaults = spelling.arguments
    .filter(({ kind }) => kind !== 'flags')
    .map(({ field, fallback }) => [field, fallback ?? 0]);
  return { ...spelling, blank: Object.fromEntries([...Object.entries(spelling.fixed), ...defaults]) };
}

function listSpellings(): Spelling[] {
  const space = argument('integer', 'space', 'registerSpace', 0);
  const visibility = argument('enum', 'visibility', 'visibility', 0, spell(ShaderVisibility, 'SHADER_VISIBILITY_'));
  const descriptorFlags = flags(spell(RootDescriptorFlag));
  const rangeArguments = [
    argument('integer', 'numDescriptors', 'numDescriptors', 1, { unbounded }),
    space,
    argument('integer', 'offset', 'offsetInDescriptorsFromTableStart', offsetAppend, {
      DESCRIPTOR_RANGE_OFFSET_APPEND: offsetAppend,
    }),
    flags(spell(DescriptorRangeFlag)),
  ];
  const sampling = samplerArguments();
  return [
    {
      keyword: 'RootFlags',
      role: 'flags',
      fixed: {},
      // The top bit is in no public header, but the runtime sets and accepts it.
      arguments: [flags({ ...spell(RootFlag), ALLOW_LOW_TIER_RESERVED_HW_CB_LIMIT: 0x80000000 })],
      tag: 'RootFlags',
      operands: ['flags'],
    },
    {
      keyword: 'RootConstants',
      role: 'parameter',
      fixed: { type: RootParameterType.Constants32Bit },
      arguments: [
        argument('integer', 'num32BitConstants', 'num32BitValues'),
        register(ResourceClass.CBuffer),
        space,
        visibility,
      ],
      tag: 'RootConstants',
      operands: ['visibility', 'shaderRegister', 'registerSpace', 'num32BitValues'],
    },
    ...descriptorTypes.map(
      (type, resourceClass): Spelling => ({
        keyword: classKeywords[resourceClass],
        role: 'parameter',
        fixed: { type },
        arguments: [register(resourceClass), space, visibility, descriptorFlags],
        tag: `Root${classKeywords[resourceClass]}`,
        operands: ['visibility', 'shaderRegister', 'registerSpace', 'flags'],
      }),
    ),
    {
      keyword: 'DescriptorTable',
      role: 'parameter',
      fixed: { type: RootParameterType.DescriptorTable },
      arguments: [visibility],
      tag: 'DescriptorTable',
      operands: ['visibility'],
    },
    ...classKeywords.map(
      (keyword, rangeType): Spelling => ({
        keyword,
        role: 'range',
        fixed: { rangeType },
        arguments: [register(rangeType, 'baseShaderRegister'), ...rangeArguments],
        tag: keyword,
        operands: [
          'numDescriptors',
          'baseShaderRegister',
          'registerSpace',
          'offsetInDescriptorsFromTableStart',
          'flags',
        ],
      }),
    ),
    {
      keyword: 'StaticSampler',
      role: 'sampler',
      fixed: {},
      arguments: [
        register(ResourceClass.Sampler),
        ...sampling,
        space,
        visibility,
        flags({ ...spell(StaticSamplerFlag), ...spell(StaticSamplerFlag, 'SAMPLER_FLAG_') }),
      ],
      tag: 'StaticSampler',
      operands: [...sampling.map(({ field }) => field), 'shaderRegister', 'registerSpace', 'visibility', 'flags'],
    },
  ];
}

/** Every kind of element. */
export interface Grammar {
  /** What may stand at the top of a root signature. */
  elements: ElementSyntax[];
  /** By `ResourceClass`. */
  ranges: ElementSyntax[];
  /** By `RootParameterType`. */
  parameters: ElementSyntax[];
  flags: ElementSyntax;
  sampler: ElementSyntax;
}

let built: Grammar | undefined;

/** The one table from which text and metadata are parsed and printed, and values are checked. */
export function grammar(): Grammar {
  if (built === undefined) {
    const all = listSpellings().map(withBlank);
    const withRole = (role: ElementSyntax['role']): ElementSyntax[] => all.filter((syntax) => syntax.role === role);
    built = {
      elements: all.filter(({ role }) => role !== 'range'),
      ranges: withRole('range'),
      parameters: withRole('parameter').sort((left, right) => Number(left.fixed.type) - Number(right.fixed.type)),
      flags: withRole('flags')[0],
      sampler: withRole('sampler')[0],
    };
  }
  return built;
}

/** Whether an element holds ranges. */
export const isTable = (syntax: ElementSyntax): boolean => syntax.fixed.type === RootParameterType.DescriptorTable;
