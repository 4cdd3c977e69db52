import { words } from './parts';

/** Lays out a part piece by piece. Each call appends, and returns the piece's offset. */
function createPart(headerSize: number) {
  let bytes = Buffer.alloc(headerSize);
  const append = (piece: Uint8Array) => {
    bytes = Buffer.concat([bytes, piece]);
    return bytes.length - piece.length;
  };
  return {
    add: (...values: number[]) => append(words(...values)),
    name: (text: string) => append(Buffer.from(`${text}\0`)),
    floats: (...values: number[]) => append(new Uint8Array(Float32Array.from(values).buffer)),
    next: () => bytes.length,
    finish: (...header: number[]) => new Uint8Array(Buffer.concat([words(...header), bytes.subarray(headerSize)])),
  };
}

type PartBuilder = ReturnType<typeof createPart>;

const pair = (low: number, high: number) => low + high * 0x10000;
const none = 0xffffffff;

function finishRdef(part: PartBuilder, model: number, buffers: number[][], bindings: number[][]) {
  const tables = [buffers.length, part.add(...buffers.flat()), bindings.length, part.add(...bindings.flat())];
  const magic = model === 0x501 ? 0x25441313 : 0x31314452;
  const sizes = model < 0x500 ? [] : [magic, 60, 24, model === 0x501 ? 40 : 32, 40, 36, 12, 0];
  return part.finish(...tables, pair(model, 0x4353), 0, part.name('test compiler'), ...sizes);
}

/**
 * The RDEF part of this compute shader, word by word as FXC lays it out for Shader Model 0x400, 0x500 or 0x501:
 *
 *     struct Light { float3 direction; float power; float2 range; };
 *     cbuffer Frame : register(b1) { Light lights[2]; float2x2 turn = { 1, 0.1, 3, 4 }; };
 *     Texture2D<unorm float2> maps[3] : register(t4, space7);
 *     AppendStructuredBuffer<Light> found : register(u0);
 */
export function sampleRdef(model: 0x400 | 0x500 | 0x501, bufferName = 'Frame') {
  const part = createPart(model < 0x500 ? 28 : 60);
  const { add, name } = part;
  const type = (title: string, kind: number, rows: number, columns: number, elements = 0, members: number[][] = []) => {
    const tail = model < 0x500 ? [] : [0, 0, 0, 0, name(title)];
    const table = add(...members.flat());
    return add(pair(kind, kind === 5 ? 0 : 3), pair(rows, columns), pair(elements, members.length), table, ...tail);
  };
  const variable = (...fields: number[]) => (model < 0x500 ? fields : [...fields, none, 0, none, 0]);
  const binding = (space: number, ...fields: number[]) => (model === 0x501 ? [...fields, space, 0] : fields);
  const members = [
    [name('direction'), type('float3', 1, 1, 3), 0],
    [name('power'), type('float', 0, 1, 1), 12],
    [name('range'), type('float2', 1, 1, 2), 16],
  ];
  const frame = add(
    ...variable(name('lights'), 0, 56, 2, type('Light', 5, 1, 6, 2, members), 0),
    ...variable(name('turn'), 64, 24, 0, type('float2x2', 3, 2, 2), part.floats(1, 3, 0, 0, 0.1, 4)),
  );
  const element = add(...variable(name('$Element'), 0, 24, 2, type('Light', 5, 1, 6, 0, members), 0));
  const buffers = [
    [name(bufferName), 2, frame, 96, 0, 0],
    [name('found'), 1, element, 24, 0, 3],
  ];
  return finishRdef(part, model, buffers, [
    binding(7, name('maps'), 2, 1, 4, none, 4, 3, 4),
    binding(0, name('found'), 9, 6, 1, 24, 0, 1, 0),
    binding(0, name(bufferName), 0, 0, 0, 0, 1, 1, 1),
  ]);
}

/** An RDEF part with one variable, whose struct holds the next one twice, `depth` times over. 0 makes it hold itself. */
export function nestedRdef(depth: number) {
  const part = createPart(28);
  const name = part.name('x');
  const struct = (inner: number) => part.add(5, pair(1, 1), pair(0, 2), part.add(name, inner, 0, name, inner, 0));
  let type = depth === 0 ? struct(part.next() + 24) : part.add(pair(0, 3), pair(1, 1), 0, 0);
  for (let level = 0; level < depth; level++) type = struct(type);
  const buffer = [name, 1, part.add(name, 0, 4, 2, type, 0), 16, 0, 0];
  return finishRdef(part, 0x400, [buffer], [[name, 0, 0, 0, 0, 0, 1, 0]]);
}

/** The tokens of a `cs_5_0` program with 8x4x1 threads, `CB1[6]` and a globally coherent structured `u0` of stride 24. */
export const sampleProgram = () =>
  words(0x50050, 15, 0x4000059, 0x208e46, 1, 6, 0x401009e, 0x11e000, 0, 24, 0x400009b, 8, 4, 1, 0x100003e);

/** An IFCE part: classes `Flat` and `Lit`, an instance `lit` at b1 register 2, and two slots that accept both. */
export function sampleInterfaces() {
  const part = createPart(28);
  const classes = part.add(part.name('Flat'), 0, 0, part.name('Lit'), pair(0, 3), pair(1, 2));
  const instances = part.add(part.name('lit'), pair(1, 1), pair(1, 2), none);
  const slots = part.add(2, 2, part.add(pair(1, 0)), part.add(5, 6));
  return part.finish(1, 2, 1, 2, instances, classes, slots);
}
