const numeric = (scalar, columns = 1, scalarSize = 4) => ({
  type: columns === 1 ? scalar : scalar + columns,
  size: columns * scalarSize,
  scalar,
  scalarSize,
  rows: 1,
  columns,
});

const names = [
  ...['class', 'int32_t', 'near', 'near_', 'NULL', 'linux', 'INT32_MAX', '__proto__', 'constructor', '_pad4', 'Names'],
  ...['9lives', 'a.b', 'a_b', 'größe', '', '*/ #error\n', 'BINDING_ARRAY_COUNT', 'value', 'toString'],
  ...['self', 'type', 'Equals', 'LayoutKind', 'shaders', 'Shaders', 'global', 'core', 'Item', 'string', 'offsetof'],
];

const struct = (type) => ({
  type,
  size: 12,
  members: [
    { name: 'wide', offset: 0, ...numeric('double', 1, 8) },
    { name: 'f', offset: 8, ...numeric('float') },
  ],
});

const bitField = (name, scalar, offset, size, bitOffset, bitWidth) => ({
  name,
  offset,
  ...numeric(scalar, 1, size),
  bitOffset,
  bitWidth,
});

const buffer = (name, register, size, members) => ({ name, size, class: 'cbv', space: 0, register, members });

/** A shader whose names and layouts a careless generator would turn into broken or harmful code. */
export const awkwardReflection = {
  constantBuffers: [
    buffer(
      'Names',
      0,
      16 * names.length,
      names.map((name, index) => ({ name, offset: 16 * index, ...numeric('float') })),
    ),
    buffer('Array', 1, 128, [
      ...['DataView', 'struct', 'view', 'x */ }\n'].map((type, index) => ({
        name: type,
        offset: 16 * index,
        ...struct(type),
      })),
      {
        name: 'pair',
        offset: 64,
        ...struct('Pair'),
        size: 28,
        elements: 2,
        dimensions: [2],
        stride: 16,
        elementSize: 12,
      },
      { name: 'tail', offset: 92, ...numeric('bool') },
      { name: 'empty', offset: 96, type: 'Empty', size: 0, members: [] },
    ]),
    buffer('Bits', 2, 16, [
      bitField('low', 'int', 0, 4, 0, 3),
      bitField('high', 'uint', 0, 4, 4, 28),
      bitField('short', 'int16_t', 4, 2, 2, 5),
      bitField('long', 'int64_t', 8, 8, 20, 40),
    ]),
  ],
  resources: ['Array', 'array', null, '__proto__', '"; alert(1) //'].map((name, register) => ({
    name,
    class: 'srv',
    space: 0xfffffff0,
    register,
    count: 1,
  })),
};

const withStructs = (types, inner = struct) => ({
  constantBuffers: [
    buffer(
      'Holder',
      0,
      16 * types.length,
      types.map((type, index) => ({ name: type, offset: 16 * index, ...inner(type) })),
    ),
  ],
  resources: types.map((name, register) => ({ name, class: 'uav', space: 0, register, count: 1 })),
});

const hostWords = [
  'Padded',
  'Default',
  'Clone',
  'core',
  'u8',
  'System',
  'Shaders',
  'shaders',
  'bindings',
  'Bindings',
  'Count',
  'main',
  'sky',
  'Length',
  'first',
];
const float = { name: 'f', offset: 0, ...numeric('float') };

/** A batch whose names clash with each other, with their own structs and with what the generated code uses. */
export const awkwardShaders = [
  { name: 'awkward', reflection: awkwardReflection },
  ...[
    'sky',
    'Sky',
    'sky.dxil',
    'sky/.dxil',
    'sky_Holder',
    'main',
    'Holder',
    'Padded',
    'bindings',
    'System',
    '2',
    '',
    '*/\n',
  ].map((name) => ({ name, reflection: withStructs(hostWords) })),
  { name: 'other', reflection: withStructs(['sky', 'other'], (type) => ({ type, size: 4, members: [float] })) },
];
