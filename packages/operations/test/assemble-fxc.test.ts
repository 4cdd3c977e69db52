import { printListing } from '@dxcontainer/disassemble';
import { attempt, VariableFlag } from '@dxcontainer/format';
import { digestState, signContainer } from '@dxcontainer/hash';
import { assemble, compileRootSignature } from '@dxcontainer/operations';
import {
  findPart,
  readContainer,
  readFeatures,
  readResourceDefinitions,
  readSignature,
  readStatistics,
} from '@dxcontainer/reader';
import { OperandType, readSm5Program } from '@dxcontainer/sm5';
import { writeContainer } from '@dxcontainer/writer';
import { describe, expect, test } from 'vitest';
import { filesIn, fixture, fixturePath, fixtureText, readBytes } from '../../../tests/support/fixtures';
import { words } from '../../../tests/support/parts';
import { sampleRdef } from '../../../tests/support/rdef';
import { floatBits, instruction, literal, masked, programPart } from '../../../tests/support/sm5';

const partOf = (bytes: Uint8Array, ...names: string[]) => findPart(readContainer(bytes), ...names);
const namesOf = (bytes: Uint8Array) => readContainer(bytes).parts.map(({ name }) => name);
const codesOf = ({ notices }) => notices.map(({ code }) => code);
const withParts = (bytes: Uint8Array, ...parts: { name: string; data: Uint8Array }[]) =>
  signContainer(writeContainer([...readContainer(bytes).parts, ...parts]));
const literalsOf = (bytes: Uint8Array) =>
  readSm5Program(partOf(bytes, 'SHEX', 'SHDR')).instructions.flatMap(({ operands }) =>
    operands.flatMap((operand) => operand.words),
  );
const compute = (...lines: string[]) =>
  ['cs_5_0', 'dcl_temps 2', 'dcl_thread_group 1, 1, 1', ...lines, 'ret'].join('\n');
const pixelText = fixtureText('sm5/textured.ps50.asm');

test.each(filesIn(fixturePath('sm5'), /\.dxbc$/))('%s is what its listings assemble to', (path) => {
  const bytes = readBytes(path);
  expect(digestState(bytes)).toBe('signed');
  expect(assemble(readBytes(path.replace(/dxbc$/, 'asm'))).container).toEqual(bytes);
  expect(assemble(printListing(bytes, { exact: true })).container).toEqual(bytes);
  expect(assemble(printListing(bytes), { base: bytes }).container).toEqual(bytes);
});

test('a listing in UTF-16 is the same shader', () => {
  expect(assemble(Buffer.from(`\ufeff${pixelText}`, 'utf16le')).container).toEqual(fixture('sm5/textured.ps50.dxbc'));
});

describe('the exact listing', () => {
  test('has each float in its fewest digits, and in hexadecimal where no digits do', () => {
    const shader = assemble(
      compute('add r0, l(0x3dcccccd, 0x38000000, 0x80000000, 0x7f7fffff), l(0x7fc00001, 0x1, 1, 1e10)'),
    ).container;
    expect(printListing(shader, { exact: true })).toContain(
      'l(0.1, 0.000030517578, -0.0, 3.4028235e+38), l(0x7fc00001, 1e-45, 1.0, 10000000000.0)',
    );
  });

  test('gives back seeded bits of every kind of literal, all as text', () => {
    let state = 17;
    const next = () => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return `0x${state.toString(16).padStart(8, '0')}`;
    };
    const lines = Array.from({ length: 1000 }, (_, index) => [
      `${['mov', 'sqrt', 'not'][index % 3]} r0, l(${next()}, ${next()}, ${next()}, ${next()})`,
      `dmov r0, d(${next()}${next().slice(2)}, 0x7ff0${next().slice(2)}0000)`,
    ]);
    const shader = assemble(compute(...lines.flat()), { unchecked: true }).container;
    const listing = printListing(shader, { exact: true });
    expect(listing).not.toContain('tokens');
    expect(assemble(listing, { unchecked: true }).container).toEqual(shader);
  });

  test('gives as tokens what no text would hold, and a rounded listing takes that from the base', () => {
    const odd = instruction(54 | 0x4000, masked(OperandType.r, 1, 0), literal(1));
    const program = programPart(0x50050, [
      instruction(104, 1),
      instruction(155, 1, 1, 1),
      [0x35, 3, 7],
      odd,
      instruction(62),
    ]);
    const listing = printListing(writeContainer([program]), { exact: true });
    expect(listing).toContain('tokens 0x05004036, 0x00100012, 0x00000000, 0x00004001, 0x00000001 // mov r0.x, l(1)\n');
    const base = assemble(listing).container;
    expect(partOf(base, 'SHEX').data).toEqual(program.data);
    expect(assemble(printListing(base), { base }).container).toEqual(base);
    expect(attempt(() => assemble(printListing(base)))).toMatchObject({ code: 'rounded-listing' });
  });
});

describe('a rounded listing', () => {
  // Each of these two prints as 0.000031.
  const [small, other] = [2 ** -15, 0.0000312].map(floatBits);
  const base = assemble(
    compute(
      `mul r0.x, r0.x, l(0x${small.toString(16)})`,
      `mul r0.y, r0.y, l(0x${other.toString(16)})`,
      'add r1.x, r1.x, l(1e-9)',
    ),
  ).container;
  const listing = printListing(base);
  const edited = (from: string, to: string, options = {}) => {
    expect(listing).toContain(from);
    return literalsOf(assemble(listing.replace(from, to), { base, ...options }).container);
  };
  const tiny = floatBits(1e-9);

  test('is refused without a base, at its first rounded literal', () => {
    expect(attempt(() => assemble(listing))).toMatchObject({
      code: 'rounded-listing',
      place: { lineText: 'mul r0.x, r0.x, l(0.000031)', column: 19 },
    });
  });

  test('is taken as written when the loss is accepted', () => {
    expect(literalsOf(assemble(listing, { rounded: true }).container)).toEqual([
      floatBits(0.000031),
      floatBits(0.000031),
      0,
    ]);
  });

  test('keeps the bits of lines that are the same, and of a line whose registers changed', () => {
    expect(edited('mul r0.x', 'nop\nmul r0.x')).toEqual([small, other, tiny]);
    expect(edited('mul r0.y, r0.y', 'mul r1.y, r0.x')).toEqual([small, other, tiny]);
  });

  test('takes a literal that was typed anew as written', () => {
    expect(edited('l(0.000000)', 'l(0.0)')).toEqual([small, other, 0]);
    expect(edited('l(0.000031)', 'l(0.000032)')).toEqual([floatBits(0.000032), other, tiny]);
  });

  test('refuses a new line whose literal may be either of two', () => {
    const line = 'div r1.y, r0.x, l(0.000031)';
    expect(attempt(() => edited('ret', `${line}\nret`))).toMatchObject({
      code: 'ambiguous-literal',
      place: { lineText: line },
    });
    expect(edited('ret', `${line}\nret`, { rounded: true })).toEqual([small, other, tiny, floatBits(0.000031)]);
  });

  test('is not what an exact listing or text written by hand is taken for', () => {
    const exact = printListing(base, { exact: true }).replace('1e-9', '0.000000');
    expect(literalsOf(assemble(exact, { base }).container)).toEqual([small, other, 0]);
    expect(literalsOf(assemble(compute('mov r0.x, l(0.000031)')).container)).toEqual([floatBits(0.000031)]);
  });
});

describe('the parts that follow from the code', () => {
  test('STAT counts the instructions', () => {
    expect(readStatistics(partOf(fixture('sm5/copy.gs50.dxbc'), 'STAT'))).toMatchObject({
      instructionCount: 10,
      tempRegisterCount: 1,
      intInstructions: 1,
      uintInstructions: 1,
      emitInstructions: 1,
      cutInstructions: 1,
      inputPrimitive: 3,
      outputTopology: 5,
      maxOutputVertexCount: 3,
    });
  });

  test('SFI0 comes and goes with the features', () => {
    const base = fixture('sm5/doubles.cs50.dxbc');
    expect(readFeatures(partOf(base, 'SFI0'))).toBe(1n);
    expect(namesOf(assemble(compute(), { base }).container)).toEqual(['ISGN', 'OSGN', 'SHEX', 'STAT']);
  });

  test('a signature has the words that FXC stores', () => {
    const [target, depth] = [words(56, 0, 0, 3, 0, 0x000f), words(66, 0, 0, 3, 0xffffffff, 0x0e01)];
    const expected = Buffer.concat([words(2, 8), target, depth, Buffer.from('SV_Target\0SV_Depth\0\xab', 'latin1')]);
    expect(partOf(fixture('sm5/textured.ps50.dxbc'), 'OSGN').data).toEqual(new Uint8Array(expected));
  });

  test('the Used column follows the declarations', () => {
    const { container } = assemble(
      pixelText.replace('dcl_temps', 'dcl_input_ps_siv linear noperspective v0.xy, position\ndcl_temps'),
    );
    expect(readSignature(partOf(container, 'ISGN')).elements[0].exclusiveMask).toBe(3);
  });

  test('a listing without tables gets its signatures from the base, or else from its declarations', () => {
    const [code, base] = [pixelText.slice(pixelText.indexOf('ps_5_0')), fixture('sm5/textured.ps50.dxbc')];
    expect(assemble(code, { base })).toEqual({ container: base, notices: [] });
    const alone = assemble(code);
    expect(codesOf(alone)).toEqual(['signature-derived', 'signature-derived']);
    expect(partOf(alone.container, 'OSGN').data).toEqual(partOf(base, 'OSGN').data);
    expect(readSignature(partOf(alone.container, 'ISGN')).elements).toMatchObject([
      { name: 'TEXCOORD', index: 1, mask: 3 },
      { name: 'TEXCOORD', index: 2, mask: 15 },
    ]);
  });

  test('dcl_temps grows in one phase, and is added to another', () => {
    const text = fixtureText('sm5/patch.hs50.asm')
      .replace('mov o0.xyz', 'mov r4.x, l(0)\nmov o0.xyz')
      .replace('mul o3.x', 'mov r1.x, l(0)\nmul o3.x');
    const { container, notices } = assemble(text);
    expect(printListing(container).match(/^dcl_temps.*/gm)).toEqual(['dcl_temps 5', 'dcl_temps 1', 'dcl_temps 2']);
    expect(notices).toMatchObject([
      { code: 'temps-grown', message: expect.stringContaining('from 1 to 5 and from 0 to 2') },
    ]);
  });
});

describe('with a base', () => {
  const text = [
    'cs_5_0',
    'dcl_constantbuffer CB1[6], immediateIndexed',
    'dcl_resource_texture2d (unorm,unorm,unorm,unorm) t4',
    'dcl_uav_structured u0, 24',
    'dcl_temps 1',
    'dcl_thread_group 1, 1, 1',
    'mov r0.x, cb1[0].x',
    'ret',
  ].join('\n');
  const rootSignature = partOf(
    compileRootSignature('CBV(b1), DescriptorTable(SRV(t4, numDescriptors=3), UAV(u0))'),
    'RTS0',
  );
  const others = [{ name: 'RDEF', data: sampleRdef(0x500) }, rootSignature, { name: 'PRIV', data: words(7) }];
  const base = withParts(
    assemble(text).container,
    ...others,
    { name: 'SPDB', data: words(1) },
    { name: 'Aon9', data: words(1) },
  );

  test('unedited text keeps every part', () => {
    expect(assemble(text, { base })).toEqual({ container: base, notices: [] });
  });

  test('an edit keeps RDEF, the root signature and private data, and names what it drops', () => {
    const result = assemble(text.replace('ret', 'nop\nret'), { base });
    expect(readContainer(result.container).parts.slice(4)).toMatchObject(
      others.map(({ name, data }) => ({ name, data })),
    );
    expect(result.notices).toMatchObject([
      { code: 'level9-dropped' },
      { code: 'parts-changed', message: expect.stringContaining('STAT') },
      { code: 'parts-dropped', message: expect.stringContaining('SPDB') },
    ]);
  });

  test('without it, a note names the parts that its exact listing does not hold', () => {
    const { notices } = assemble(printListing(base, { exact: true }));
    expect(notices).toMatchObject([
      { code: 'parts-not-listed', message: expect.stringContaining('RDEF, RTS0, PRIV, SPDB, Aon9') },
    ]);
  });

  test('a variable that the code now reads is marked as used', () => {
    const { container } = assemble(text.replace('cb1[0].x', 'cb1[5].y'), { base });
    expect(readResourceDefinitions(partOf(container, 'RDEF')).buffers[0].variables[1]).toMatchObject({
      name: 'turn',
      flags: VariableFlag.Used,
    });
  });

  test('RDEF is dropped when it no longer holds', () => {
    const result = assemble(text.replace('u0, 24', 'u0, 32'), { base });
    expect(namesOf(result.container)).not.toContain('RDEF');
    expect(codesOf(result)).toContain('reflection-dropped');
  });

  test('a register that the root signature lacks is refused', () => {
    expect(attempt(() => assemble(text.replace('t4', 't9'), { base })).findings).toMatchObject([
      { code: 'resource-unbound' },
    ]);
  });

  test('a base of DXIL is refused', () => {
    expect(attempt(() => assemble(text, { base: fixture('dxc/empty.cs60.dxil') }))).toMatchObject({
      code: 'wrong-base',
    });
  });
});

describe('what the checks find', () => {
  test('is refused at the line of the listing, unless unchecked', () => {
    const text = pixelText.replace('discard_nz r1.x', '  discard_nz v3.x');
    const line = text.split('\n').indexOf('  discard_nz v3.x') + 1;
    expect(attempt(() => assemble(text, { file: 'a.asm' })).findings).toMatchObject([
      { code: 'code-undeclared', file: 'a.asm', line, column: 3 },
    ]);
    expect(printListing(assemble(text, { unchecked: true }).container)).toContain('discard_nz v3.x');
  });

  test('is refused at each of two lines that read the same', () => {
    const text = pixelText.replace('dcl_temps', 'dcl_output o1.x\ndcl_output o1.x\ndcl_temps');
    const line = text.split('\n').indexOf('dcl_output o1.x') + 1;
    expect(attempt(() => assemble(text)).findings).toMatchObject([{ line }, { line: line + 1 }]);
  });

  test('in a signature is refused at its row', () => {
    const row = '// FOG 0 y 1 NONE float';
    const [finding] = attempt(() => assemble(pixelText.replace('// COLOR', `${row}\n// COLOR`))).findings;
    expect(finding).toMatchObject({ code: 'code-signature', lineText: row });
  });
});
