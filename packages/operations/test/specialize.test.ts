import { checkShader } from '@dxcontainer/check';
import { printListing } from '@dxcontainer/disassemble';
import { reflect } from '@dxcontainer/reflect';
import { expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { specialize, strip } from '../src';

const build = (name: string) => fixture(`edits/constants.${name}.dxil`);
const layouts = fixture('dxc/cbuffer-layout.cs60.dxil');

/** The stores of a shader, without the numbers of their handles. */
const storesOf = (shader: Uint8Array) =>
  printListing(shader)
    .match(/call void @dx\.op\.\w+Store.*?\)/g)
    ?.map((store) => store.replace(/Handle %\d+/, ''));

/** The values that constants.hlsl gives its members under FIXED. */
const settings = {
  f: 0.1,
  'Values.i': -2147483648,
  u: '0xfffffffe',
  d: 0.1,
  big: -9007199254740993n,
  huge: '18446744073709551615',
  h: 0.1,
  small: -32768,
  tiny: 65535,
  v: 'float3(1, 2, 3)',
  columns: [
    [11, 12, 13],
    [21, 22, 23],
  ],
  'rows[0]': '{31, 32, 33}',
  'rows[1].xy': [41, 42],
  'rows[1][2]': 43,
  'grid[0]': [51, 52],
  'grid[1][0]': 61,
  'grid[1][1]': '62.f',
  'lights[0]': [71, 72, 73],
  'lights[1].range': 81,
  'lights[1].cone.gr': [83, 82],
};

test.each(['minimum', 'native'])(
  'with %s 16-bit types, the shader stores what DXC stores for the same constants',
  (name) => {
    const { container } = specialize(build(name), settings);
    expect(storesOf(container)).toHaveLength(34);
    expect(storesOf(container)).toEqual(storesOf(build(`${name}-fixed`)));
    expect(printListing(container)).not.toContain('cbufferLoad');
    expect(checkShader(container)).toEqual([]);
    const [before, after] = [build(name), container].map((shader) => reflect(shader).constantBuffers[0]);
    expect(after).toEqual({ ...before, members: before.members.map((member) => ({ ...member, used: false })) });
  },
);

test('without reflection, a register, an offset and a type set the same reads', () => {
  const stripped = strip(build('minimum'), { reflection: true }).container;
  const byPlace = specialize(stripped, ['b0+0:float=0.1', 'B0,space0 + 0x10:double=0.1']);
  expect(storesOf(byPlace.container)).toEqual(storesOf(specialize(build('minimum'), { f: 0.1, d: 0.1 }).container));
  expect(storesOf(byPlace.container)?.[0]).toEqual(storesOf(build('minimum-fixed'))?.[0]);
  expect(() => specialize(stripped, ['b0+16:float=1'])).toThrow(/reads 8 bytes at offset 16 as one value/);
  expect(() => specialize(stripped, ['b0+4096:float=1'])).toThrow(/the buffer has only/);
});

test('a bool is 1 or 0, and an array beside one that is indexed can be set', () => {
  const listing = printListing(
    specialize(layouts, { b3: [false, true, false], 'pairs[1].y': 7, '$Globals.looseGlobal.w': -0 }).container,
  );
  expect(listing).toContain('icmp ne i32 1, 0');
  expect(listing).toContain('uitofp i32 7 to float');
  expect(listing).toContain('-0.000000e+00');
});

test('a member that is never read is noted, and the shader stays as it is', () => {
  expect(specialize(layouts, { unused: 1 })).toMatchObject({ container: layouts, notices: [{ code: 'never-read' }] });
});

test.each([
  ['scalars[1]=1', 'cannot-specialize', /computed index/],
  ['grid[1][2].x=1', 'cannot-specialize', /computed index/],
  ['many[1].a=1', 'cannot-specialize', /computed index/],
  ['i=2147483648', 'bad-request', /is not from -2147483648 to 2147483647, so it is no int/],
  ['i=1.5', 'bad-request', /is not a whole number/],
  ['last=1,-1', 'bad-request', /-1 is not from 0/],
  ['f=1e39', 'bad-request', /is too large/],
  ['mf=70000', 'bad-request', /is too large/],
  ['b3=1,2,0', 'bad-request', /neither true nor false/],
  ['v3=1,2', 'bad-request', /takes 3 values, not 2/],
  ['b0+2:float=1', 'bad-request', /multiple of 4/],
  ['b0+4=1', 'bad-request', /and a type/],
  ['Tight.bigg=1', 'unmatched-request', /did you mean Tight\.big\?/],
  ['pairs[2]=1,1', 'unmatched-request', /nothing is named pairs\[2\]/],
])('%s is refused', (setting, code, message) => {
  expect(() => specialize(layouts, [setting])).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});

test('settings that contradict each other are refused', () => {
  expect(() => specialize(layouts, ['v3=1,2,3', 'v3.y=5'])).toThrow(/contradicts set v3=1,2,3/);
});

test('an array that is read one element back is refused, though the read starts in the member before it', () => {
  expect(() => specialize(fixture('faults/negative-offset.dxil'), ['probes[0].x=1'])).toThrow(/computed index/);
});

test('an element of an unbounded array of resources is named as DXC names it for a constant index', () => {
  const addressOf = (shader: Uint8Array) => printListing(shader).match(/getelementptr.*i32 3\)?/g);
  const { container } = specialize(fixture('edits/unbounded.library.dxil'), { slot: 3 });
  expect(addressOf(container)).toHaveLength(1);
  expect(addressOf(container)).toEqual(addressOf(fixture('edits/unbounded.library-fixed.dxil')));
});
