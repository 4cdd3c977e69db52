import { describe, expect, test } from 'vitest';
import { readBytes } from '../tests/support/fixtures';
import { corpusFiles } from './corpus';
import { showTab } from './web-browser';
import {
  answer,
  commandBytes,
  commandText,
  download,
  downloadNamed,
  expectText,
  outcome,
  press,
  retype,
  scratchFile,
  shader,
  title,
  useSite,
} from './web-page';
import { findFxcShader } from './web-shaders';

const open = useSite();

const litMesh = shader('lit-mesh.ps60');

describe('the listing is an editor', () => {
  test.each([
    ['DXIL', () => litMesh, '8.000000e+00', '4.000000e+00'],
    [
      'bare bitcode',
      () => scratchFile('ps.bc', commandBytes(['get-part', 'DXIL', litMesh]).subarray(24)),
      '8.000000e+00',
      '4.000000e+00',
    ],
    ['Shader Model 5', () => findFxcShader(corpusFiles()), 'mul ', 'add '],
  ])('an edit of %s gives the bytes of assemble, and opens with its diff', async (_, findFile, before, after) => {
    const file = findFile();
    const page = await open([file]);
    await showTab(page, 'Listing');
    await expectText(outcome(page)).toContain('Builds to');
    const listing = commandText(['disassemble', '--exact', file]);
    expect(Buffer.from(await download(page, 'Save listing')).toString()).toBe(listing);
    await retype(page, before, after);
    const expected = commandBytes(['assemble', '--base', file], listing.replace(before, after));
    expect(expected).not.toEqual(readBytes(file));
    expect(await download(page, 'Download result')).toEqual(expected);
    await press(page, 'Open result');
    await expectText(page.locator('.cm-line .added')).toContain(after);
    await showTab(page, 'Shader');
    expect(await download(page, 'Download')).toEqual(expected);
  });

  test("the assembler's and the validator's findings are underlined", async () => {
    const page = await open([litMesh]);
    await showTab(page, 'Listing');
    await retype(page, 'fmul fast float %92', 'fmull fast float %92');
    await expectText(page.locator('.fault')).toBe('fmull');
    await retype(page, 'fmull', 'fmul');
    await expectText(outcome(page)).toContain('the same bytes as the original');
    // The shader has one output, so there is none with the number 5.
    await retype(page, 'storeOutput.f32(i32 5, i32 0', 'storeOutput.f32(i32 5, i32 5');
    await expectText(page.locator('.faulty').first()).toContain('storeOutput.f32(i32 5, i32 5');
    await press(page, 'Download result');
    await page.getByText('There is no result').waitFor();
  });
});

describe('edits by meaning', () => {
  const withoutRoot = () => scratchFile('ps.dxil', commandBytes(['strip', '--root-signature', litMesh]));

  test('a register is changed in Bindings, after a refusal', async () => {
    const file = withoutRoot();
    const page = await open([file]);
    await showTab(page, 'Bindings');
    await press(page, 't2');
    await answer(page, 't0');
    await expectText(page.getByRole('dialog')).toMatch(/error[\s\S]*albedo/);
    await answer(page, 't9,space2');
    await expectText(page.getByRole('row', { name: 'sky' })).toMatch(/t9\s+2/);
    const bytes = commandBytes(['remap', '--bind', 'sky=t9,space2', file]);
    expect(await downloadNamed(page, 'Download')).toEqual({ name: 'ps.remapped.dxil', bytes });
    await press(page, 'Diff with the original');
    await expectText(title(page)).toMatch(/interface/);
  });

  test('a semantic is renamed in Signatures', async () => {
    const page = await open([litMesh]);
    await showTab(page, 'Signatures');
    await page.getByRole('button', { name: 'WORLDPOS' }).click();
    await answer(page, 'PLACE');
    await page.getByRole('button', { name: /^PLACE/ }).waitFor();
    expect(await download(page, 'Download')).toEqual(commandBytes(['remap', '--input', 'WORLDPOS=PLACE', litMesh]));
  });

  test('a name without an index renames all rows of an array', async () => {
    const file = shader('lit-mesh.vs60');
    const page = await open([file]);
    await showTab(page, 'Signatures');
    await page.getByRole('button', { name: 'TEXCOORD1' }).first().click();
    await answer(page, 'UV');
    await page.getByRole('button', { name: 'UV1' }).waitFor();
    expect(await download(page, 'Download')).toEqual(commandBytes(['remap', '--input', 'TEXCOORD=UV', file]));
  });

  test.each([
    ['Material', 'uvScale', '2,0.5'],
    ['draw', 'tint', '1,0,0,1'],
  ])('the member %s.%s is set in Buffers', async (buffer, member, value) => {
    const page = await open([litMesh]);
    await showTab(page, 'Buffers');
    await showTab(page, buffer);
    await page.getByRole('button', { name: member }).click();
    await answer(page, value);
    await expectText(title(page)).toBe('lit-mesh.ps60.specialized.dxil');
    const expected = commandBytes(['specialize', '--set', `${buffer}.${member}=${value}`, litMesh]);
    expect(await download(page, 'Download')).toEqual(expected);
  });

  test('a pipeline whose inputs lie elsewhere is mended by a button', async () => {
    const [vertex, pixel] = [shader('linkage.vs'), shader('linkage.bad-reordered')];
    const page = await open([vertex, pixel]);
    await page.getByText('2 open').waitFor();
    await showTab(page, 'Pipeline');
    await press(page, 'Repack its inputs');
    await expectText(title(page)).toBe('These stages fit together');
    await showTab(page, 'Shader');
    expect(await download(page, 'Download')).toEqual(commandBytes(['remap', '--link-to', vertex, pixel]));
  });

  test('Buffers has each language of codegen', async () => {
    const page = await open([litMesh]);
    await showTab(page, 'Buffers');
    await showTab(page, 'Material');
    const marks = { c: 'typedef struct', cpp: 'static_assert', rust: 'repr(C', csharp: 'FieldOffset', ts: 'export ' };
    expect(await page.getByLabel('Language').locator('option').count()).toBe(5);
    for (const [language, mark] of Object.entries(marks)) {
      await page.getByLabel('Language').selectOption(language);
      await expectText(page.getByLabel('Generated struct')).toContain(mark);
    }
  });
});
