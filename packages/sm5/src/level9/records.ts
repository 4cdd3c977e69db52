import { defineRecord, type RecordOf, u8, u16, u32 } from '@dxcontainer/format';

/** The start of an Aon9, XNAP or XNAS part. Offsets count from the start of the part. */
export const level9Header = defineRecord('Level9Header', () => ({
  size: u32(),
  version: u32(),
  programSize: u32(),
  programOffset: u32(),
  floatCount: u16(),
  floatsOffset: u16(),
  integerCount: u16(),
  integersOffset: u16(),
  booleanCount: u16(),
  booleansOffset: u16(),
  samplerCount: u16(),
  samplersOffset: u16(),
  runtimeCount: u16(),
  runtimeOffset: u16(),
}));

/** What a component of a constant buffer holds before it is converted to a float. */
export const Level9Conversion = { FLT: 0, BOOL: 1, INT: 2, UINT: 3 } as const;

/** Vectors of a constant buffer that are copied to `c` registers. */
export const floatMapping = defineRecord('Level9FloatMapping', () => ({
  buffer: u16(),
  start: u16(),
  count: u16(),
  target: u16(),
  x: u8({ names: Level9Conversion }),
  y: u8({ names: Level9Conversion }),
  z: u8({ names: Level9Conversion }),
  w: u8({ names: Level9Conversion }),
}));

/** One component of a constant buffer that is copied to an `i` or a `b` register. */
export const scalarMapping = defineRecord('Level9ScalarMapping', () => ({
  buffer: u16(),
  source: u16(),
  component: u16(),
  target: u16(),
}));

/** A texture and a sampler that together make one `s` register. */
export const samplerMapping = defineRecord('Level9SamplerMapping', () => ({
  resource: u8(),
  sampler: u8(),
  target: u8(),
  unused: u8(),
}));

/** A `c` register that the runtime fills: with the position offset (0) or the instance ID (1). */
export const runtimeMapping = defineRecord('Level9RuntimeMapping', () => ({ value: u16(), target: u16() }));

/** How the runtime feeds a feature level 9 program from Direct3D 11's bindings. */
export interface Level9Mappings {
  floats: RecordOf<typeof floatMapping>[];
  integers: RecordOf<typeof scalarMapping>[];
  booleans: RecordOf<typeof scalarMapping>[];
  samplers: RecordOf<typeof samplerMapping>[];
  runtime: RecordOf<typeof runtimeMapping>[];
}
