import { checkShader } from '@dxcontainer/check';
import { printListing } from '@dxcontainer/disassemble';
import { readCounters, readDxil, readPartModule, readTypeAnnotations, sourcesOfOutput } from '@dxcontainer/dxil';
import { attempt, FindingsError } from '@dxcontainer/format';
import { digestState } from '@dxcontainer/hash';
import { findPart, readContainer, readRuntimeData } from '@dxcontainer/reader';
import { isCodeReplaced, reflect } from '@dxcontainer/reflect';
import { describe, expect, test } from 'vitest';
import { derivedPartsOf, moduleText, withoutDerivedFacts } from '../../../tests/support/assembling';
import { filesIn, fixture, fixturePath, readBytes } from '../../../tests/support/fixtures';
import { assemble } from '../src';

const shader = (name) => fixture(`dxc/${name}.dxil`);
const partOf = (bytes, name) => findPart(readContainer(bytes), name);
const partNames = (bytes) => readContainer(bytes).parts.map(({ name }) => name);
const codesOf = ({ notices }) => notices.map(({ code }) => code);

/** The exact listing of a shader after some replacements, each of which must find its text. */
function edited(base, ...changes) {
  return changes.reduce(
    (text, [from, to]) => {
      expect(text).toMatch(from);
      return text.replace(from, to);
    },
    printListing(base, { exact: true }),
  );
}

const lit = shader('lit-mesh.ps60');
const otherConstant = ['float %36, 5.000000e-01', 'float %36, 0.25'];
const lineOf = (text, piece) => text.split('\n').findIndex((line) => line.includes(piece)) + 1;

describe.each(filesIn(fixturePath('dxc'), /^(?!root-only).*\.dxil$/))('%s', (path) => {
  const base = readBytes(path);
  const listing = printListing(base, { exact: true });

  test("its listing gives the same module and DXC's parts, also when all that follows from the code is left out", () => {
    const { container, notices } = assemble(listing);
    expect(notices).toEqual([]);
    expect(moduleText(printListing(container, { exact: true }))).toBe(moduleText(listing));
    expect(derivedPartsOf(container)).toEqual(derivedPartsOf(base));
    expect(derivedPartsOf(assemble(withoutDerivedFacts(listing)).container)).toEqual(derivedPartsOf(base));
  });

  test("unedited text gives the base's own bytes, be it the exact listing or that of the debug module", () => {
    for (const text of new Set([listing, printListing(base)]))
      expect(assemble(text, { base, unchecked: true })).toEqual({ container: base, notices: [] });
  });
});

test('a listing may be saved with CRLF, a byte order mark or as UTF-16', () => {
  const text = `\ufeff${edited(lit, otherConstant).replaceAll('\n', '\r\n')}`;
  const expected = assemble(edited(lit, otherConstant)).container;
  for (const input of [text, Buffer.from(text), Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()])
    expect(assemble(input).container).toEqual(expected);
});

describe('the base', () => {
  test('keeps its root signature, and its reflection byte for byte when only a constant changed', () => {
    const result = assemble(edited(lit, otherConstant), { base: lit });
    expect(partNames(result.container)).toEqual(partNames(lit));
    for (const name of ['RTS0', 'STAT']) expect(partOf(result.container, name).data).toEqual(partOf(lit, name).data);
    expect(result.notices).toMatchObject([{ code: 'parts-changed', message: expect.stringMatching(/: HASH, DXIL$/) }]);
  });

  test('loses its debug parts, which tell of other code', () => {
    const base = shader('lit-mesh.ps60-debug');
    const { container, notices } = assemble(edited(base, [/5\.000000e-01/, '0.25']), { base });
    expect(notices).toContainEqual(
      expect.objectContaining({ code: 'parts-dropped', message: expect.stringMatching(/: ILDB, ILDN$/) }),
    );
    expect([isCodeReplaced(container), reflect(container).resources]).toEqual([false, reflect(base).resources]);
  });

  test.each([true, false])(
    'given or not (%s), a debug listing becomes the debug module, and its code runs without the source',
    (hasBase) => {
      const base = shader('lit-mesh.ps60-debug');
      const { container } = assemble(printListing(base).replace('5.000000e-01', '0.375'), hasBase ? { base } : {});
      const [debug, running] = [printListing(container), printListing(container, { exact: true })];
      expect([debug, running].map((text) => [text.includes('3.750000e-01'), text.includes('dx.source')])).toEqual([
        [true, true],
        [true, false],
      ]);
    },
  );

  test('loses its reflection when a resource has moved', () => {
    const base = shader('lit-mesh.ps60');
    const text = edited(base, ['!"", i32 0, i32 0, i32 1, i32 0, null}', '!"", i32 7, i32 0, i32 1, i32 0, null}']);
    expect(partNames(assemble(text, { base, unchecked: true }).container)).not.toContain('STAT');
  });

  test('marks a member that only the new code reads, and drops counts that no longer hold', () => {
    const usedIn = (bytes) =>
      [...readTypeAnnotations(readPartModule(partOf(bytes, 'STAT'))).structs]
        .find(([{ name }]) => name === 'hostlayout.Frame')[1]
        .fields.map(({ used }) => used === true);
    const read = `%row = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %9, i32 0)
      %x = extractvalue %dx.types.CBufRet.f32 %row, 0
      %40 = fcmp fast olt float %36, %x`;
    const { container } = assemble(edited(lit, [/%40 = .*/, read]), { base: lit });
    expect(usedIn(lit)[0]).toBe(false);
    expect(usedIn(container)).toEqual(usedIn(lit).with(0, true));
    expect(readCounters(readPartModule(partOf(container, 'STAT')))).toBeUndefined();
  });

  test('must hold DXIL', () => {
    expect(() => assemble(edited(lit), { base: shader('root-only.rs11') })).toThrow('the base has no DXIL part');
    const [fxc] = filesIn(fixturePath('sm5'), /\.dxbc$/);
    expect(() => assemble(edited(lit), { base: readBytes(fxc) })).toThrow('the base holds Shader Model 4 or 5');
  });
});

describe('metadata follows the code', () => {
  const dxilOf = (bytes, part = 'DXIL') => readDxil(readPartModule(partOf(bytes, part)));

  test('an output that now depends on another input', () => {
    // TEXCOORD1 lies in register 4, and nothing read it.
    const load = '%uv = call float @dx.op.loadInput.f32(i32 4, i32 4, i32 0, i8 1, i32 undef)\n$1%uv';
    const result = assemble(edited(lit, [/( {2}call void @dx.op.storeOutput.f32\(.*i8 3, float )%36/, load]), {
      base: lit,
    });
    expect(result.notices.slice(0, 2)).toMatchObject([
      { code: 'signature-mask', message: expect.stringContaining('input TEXCOORD1 follow the code: y, and were none') },
      { code: 'view-id-state' },
    ]);
    for (const part of ['DXIL', 'STAT']) {
      const { entryPoints, viewIdState } = dxilOf(result.container, part);
      expect(entryPoints[0].signatures.input.map(({ usageMask }) => usageMask)).toEqual([0, 7, 7, 3, 2, 1, 0, 1]);
      expect(sourcesOfOutput(viewIdState.outputs[0], 'inputs', 3)).toEqual([4 * 4 + 1]);
    }
  });

  test('a branch on ViewID that picks between two values', () => {
    const base = shader('pixel-outputs.view');
    const pick = `%id = call i32 @dx.op.viewID.i32(i32 138)
      %left = icmp eq i32 %id, 0
      br i1 %left, label %swap, label %done
    swap:
      br label %done
    done:
      %picked = phi float [ $2, %0 ], [ %other, %swap ]
      $1%picked`;
    const other = '%other = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 undef)\n';
    const text = edited(base, [/(call void @dx.op.storeOutput.f32\(.*i8 0, float )(%\d+)/, other + pick]);
    const viewIdMask = (bytes) => dxilOf(bytes).viewIdState.outputs[0].viewID;
    expect([viewIdMask(base), viewIdMask(assemble(text).container)]).toEqual([[0b1000], [0b1001]]);
  });

  test('a branch on an input that picks between two values, which DXC would overlook', () => {
    // Alpha came from TEXCOORD0, in register 3. The branch tests SV_IsFrontFace, in the second column of register 5.
    const pick = `br i1 %11, label %swap, label %done
    swap:
      br label %done
    done:
      %picked = phi float [ %13, %200 ], [ %14, %swap ]
      $1%picked`;
    const text = edited(lit, [/(call void @dx.op.storeOutput.f32\(.*i8 3, float )%36/, pick]);
    const { viewIdState } = dxilOf(assemble(text, { base: lit }).container);
    expect(sourcesOfOutput(viewIdState.outputs[0], 'inputs', 3)).toEqual([12, 13, 21]);
  });

  test('a flag that no code needs any more, and the declaration that nothing calls', () => {
    const base = shader('pixel-outputs.view');
    const result = assemble(edited(base, [/call i32 @dx.op.viewID.i32.*/, 'add i32 1, 1']), { base });
    expect(codesOf(result)).toEqual(['declarations-dropped', 'shader-flags', 'view-id-state', 'parts-changed']);
    expect(result.notices[1].message).toContain('cleared ViewID');
    expect(reflect(result.container).features).toEqual([]);
  });
});

test('a system value where it has no meaning is plain data under its own name, as in DXC', () => {
  const text = edited(lit, ['!"WORLDPOS", i8 9, i8 0', '!"WORLDPOS", i8 9, i8 2']);
  expect(derivedPartsOf(assemble(text, { unchecked: true }).container)).toEqual(derivedPartsOf(lit));
});

describe('a library', () => {
  const base = shader('raytracing.lib63');
  const subobjectsOf = (bytes) => readRuntimeData(partOf(bytes, 'RDAT')).subobjects.map(({ name }) => name);

  test("takes its subobjects from the base when DXC's listing has them only in comments, or else warns", () => {
    const text = `${printListing(base)}!extra = !{}\n`;
    expect(subobjectsOf(base)).not.toEqual([]);
    expect(subobjectsOf(assemble(text, { base, unchecked: true }).container)).toEqual(subobjectsOf(base));
    expect(assemble(printListing(base)).notices).toMatchObject([{ code: 'no-subobjects', severity: 'warning' }]);
  });

  test("that is only meant for linking gets DXC's records of each stage, and no signature", () => {
    const unlinked = fixture('linking/stages.lib');
    const { container, notices } = assemble(printListing(unlinked, { exact: true }));
    expect(derivedPartsOf(container)).toEqual(derivedPartsOf(unlinked));
    expect([digestState(container), notices]).toMatchObject(['unsigned', [{ code: 'not-signed' }]]);
  });

  test('with a subobject of an unknown kind is an error with a line', () => {
    const text = edited(base, ['!"shaderConfig", i32 9', '!"shaderConfig", i32 99']);
    expect(attempt(() => assemble(text, { base }))).toMatchObject({
      code: 'value-range',
      place: { line: expect.any(Number) },
    });
  });

  test('takes edited subobjects from the exact listing, and keeps them out of its module', () => {
    const name = subobjectsOf(base).at(-1);
    const { container } = assemble(edited(base, [`!{!"${name}", i32`, '!{!"renamed", i32']), { base });
    expect(subobjectsOf(container).at(-1)).toBe('renamed');
    expect(readPartModule(partOf(container, 'DXIL')).namedMetadata.has('dx.subobjects')).toBe(false);
  });
});

describe('bad input', () => {
  const invalid = edited(lit, ['  %11 = icmp', '  %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)\n  %11 = icmp']);

  test("an invalid result is refused at the user's own line, unless it is unchecked", () => {
    const error = attempt(() => assemble(`; one more line\n${invalid}`, { file: 'a.ll' }));
    expect(error).toBeInstanceOf(FindingsError);
    expect(error.findings).toMatchObject([
      { file: 'a.ll', line: lineOf(invalid, '%id = ') + 1, lineText: expect.stringContaining('threadId') },
    ]);
    expect(digestState(assemble(invalid, { unchecked: true }).container)).toBe('signed');
  });

  test('an error that the base had is reported and does not block another edit, but a second one does', () => {
    const base = assemble(invalid, { unchecked: true }).container;
    const [{ code }] = checkShader(base).filter(({ severity }) => severity === 'error');
    const { notices } = assemble(edited(base, [/5\.000000e-01/, '0.25']), { base });
    expect(notices).toContainEqual(expect.objectContaining({ code, severity: 'warning' }));
    const twice = edited(base, ['  ret void', '  %again = call i32 @dx.op.groupId.i32(i32 94, i32 0)\n  ret void']);
    expect(attempt(() => assemble(twice, { base })).findings).toMatchObject([{ line: lineOf(twice, '%again') }]);
  });

  test("a resource that the base's root signature does not bind is refused", () => {
    const text = edited(lit, ['!"", i32 0, i32 0, i32 1, i32 0, null}', '!"", i32 7, i32 0, i32 1, i32 0, null}']);
    expect(attempt(() => assemble(text, { base: lit })).findings).toMatchObject([
      { code: expect.stringMatching(/^resource-/) },
    ]);
  });

  test('a signature that no part can hold is refused at its element', () => {
    const text = edited(lit, ['i32 1, i8 3, i32 2, i8 0, !25}', 'i32 1, i8 3, i32 40, i8 0, !25}']);
    expect(attempt(() => assemble(text)).findings).toContainEqual(
      expect.objectContaining({ line: lineOf(text, '!"NORMAL"') }),
    );
  });

  test.each([
    ['dx.op.unary.f32(i32 25', 'dx.op.unery.f32(i32 25', 'no-operation', 'did you mean dx.op.unary?'],
    ['!{!"ps", i32 6, i32 0}', '!{!"ps", !"six", i32 0}', 'bad-metadata', '!dx.shaderModel[0][1] should be'],
  ])('%s as %s is an error at its line', (from, to, code, reason) => {
    const text = edited(lit, [from, to]);
    expect(attempt(() => assemble(text, { file: 'a.ll' }))).toMatchObject({
      code,
      reason: expect.stringContaining(reason),
      place: { file: 'a.ll', line: lineOf(text, to) },
    });
  });
});
