import { describe, expect, test } from 'vitest';
import { dxcontainer } from '../tests/support/cli';
import { fixture, fixturePath } from '../tests/support/fixtures';
import { drop, showTab } from './web-browser';
import { download, expectText, paste, pick, press, retype, scratchFile, shader, useSite } from './web-page';
import { withPrivateData } from './web-shaders';

const open = useSite();

describe('the YAML editor', () => {
  test.each([
    ['an ordinary shader', () => shader('lit-mesh.ps60')],
    [
      'one whose long lists are folded',
      () => scratchFile('long.dxil', withPrivateData(shader('lit-mesh.ps60'), 500_000)),
    ],
  ])("gives the command's bytes for an edit of %s", async (_, makeFile) => {
    const file = makeFile();
    const page = await open([file]);
    await showTab(page, 'YAML');
    await page.getByText('the same bytes as the original').waitFor();
    await retype(page, 'TEXCOORD', 'UV');
    const yaml = dxcontainer(['to-yaml', file]).stdout.replace('TEXCOORD', 'UV');
    const expected = Buffer.from(dxcontainer(['from-yaml'], { input: yaml }).bytes);
    expect(expected.includes('UV\0')).toBe(true);
    expect(expected.equals(await download(page, 'Download result'))).toBe(true);
    expect(Buffer.from(yaml).equals(await download(page, 'Save YAML'))).toBe(true);
  });

  test('shows an error in place, and keeps the edit and its history', async () => {
    const page = await open([shader('lit-mesh.ps60'), shader('lit-mesh.vs60')]);
    await showTab(page, 'YAML');
    await retype(page, 'Register:', 'Regster:');
    await expectText(page.locator('.fault')).toBe('Regster');
    await press(page, 'Download result');
    await expectText(page.locator('.notice')).toMatch(/line \d+, column \d+: .*Regster/);
    await page.keyboard.type('j1k0');
    await expectText(page.locator('.footer')).toContain('Regster');
    page.once('dialog', (dialog) => dialog.dismiss());
    await press(page, 'Close');
    await page.getByRole('button', { name: /^line \d+/ }).click();
    await page.keyboard.press('ControlOrMeta+z');
    await page.getByText('the same bytes as the original').waitFor();
  });

  test('takes pasted YAML that has an error', async () => {
    const page = await open();
    await paste(page, dxcontainer(['to-yaml', shader('empty.cs60')]).stdout.replace('Parts:', 'Prats:'));
    await expectText(page.locator('.fault')).toBe('Prats');
    await retype(page, 'Prats', 'Parts');
    expect(await download(page, 'Download result')).toEqual(fixture('dxc/empty.cs60.dxil'));
  });
});

describe('edits', () => {
  test("signing gives DXC's digest", async () => {
    const page = await open([shader('empty.cs60-unsigned')]);
    await expectText(page.getByRole('tabpanel')).toContain('digest-missing');
    await press(page, 'Sign');
    await page.getByRole('heading', { name: 'empty.cs60-unsigned.signed.dxil' }).waitFor();
    expect(await download(page, 'Download')).toEqual(fixture('dxc/empty.cs60.dxil'));
  });

  test("stripping gives the command's bytes", async () => {
    const page = await open([shader('lit-mesh.ps60')]);
    await press(page, 'Strip…');
    await press(page, 'Reflection');
    await page.getByText('removed STAT').waitFor();
    expect(await download(page, 'Download')).toEqual(
      dxcontainer(['strip', '--reflection', shader('lit-mesh.ps60')]).bytes,
    );
  });

  test('a root signature is attached only if it fits', async () => {
    const page = await open([shader('lit-mesh.ps60')]);
    await pick(page, 'Attach root signature…', scratchFile('small.txt', 'CBV(b0)'));
    await expectText(page.locator('.notice')).toMatch(/unchanged[\s\S]*does not fit/);
    const fitting = scratchFile('derived.txt', dxcontainer(['rootsig', 'derive', shader('lit-mesh.ps60')]).stdout);
    await pick(page, 'Attach root signature…', fitting);
    await page.getByRole('heading', { name: 'lit-mesh.ps60.rootsig.dxil' }).waitFor();
    expect(await download(page, 'Download')).toEqual(
      dxcontainer(['set-part', 'RTS0', fitting, shader('lit-mesh.ps60')]).bytes,
    );
  });
});

describe('the playground', () => {
  test('follows the typing, and underlines errors', async () => {
    const page = await open();
    await page.keyboard.press('r');
    await page.getByRole('textbox', { name: 'Root signature' }).click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type('CBV(b0),\nRootConstants(num32BitConstants = 5, b1)');
    await page.getByText('7 of 64 words').waitFor();
    await showTab(page, 'Metadata');
    await expectText(page.getByLabel('LLVM metadata')).toContain('!{!"RootConstants", i32 0, i32 1, i32 0, i32 5}');
    await page.getByRole('textbox', { name: 'Root signature' }).press('ControlOrMeta+End');
    await page.keyboard.type(', SRV(t0, spcae = 1)');
    await expectText(page.locator('.fault')).toBe('spcae');
    for (const key of ['Home', 'Backspace', 'Backspace', 'Delete']) await page.keyboard.press(key);
    await expectText(page.getByRole('textbox', { name: 'Root signature' })).toMatch(/^CBV\(b0\)ootConstants/);
  });

  test("gives DXC's bytes for a dropped file, and its link brings the text back", async () => {
    const page = await open();
    await drop(page, fixturePath('forms/root-signature/macro-utf16.hlsli'));
    expect(await download(page, 'Download')).toEqual(fixture('forms/root-signature/expected.bin'));
    await press(page, 'Copy link');
    await page.getByText('Copied').waitFor();
    const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    const other = await open([], { hash });
    await showTab(other, 'Bytes');
    await other.getByRole('treeitem', { name: 'RTS0' }).waitFor();
    expect(await download(other, 'Download')).toEqual(fixture('forms/root-signature/expected.bin'));
  });

  test('checks its text against the open shader', async () => {
    const page = await open([shader('lit-mesh.ps60')]);
    await showTab(page, 'Root signature');
    await press(page, 'Edit in the playground');
    await page.getByText('It fits lit-mesh.ps60.dxil').waitFor();
    await drop(page, fixturePath('forms/root-signature/plain.txt'));
    await expectText(page.locator('.footer')).toContain('lit-mesh.ps60.dxil: ');
  });
});

describe('several shaders', () => {
  test.each([
    ['ok-same', /fit together/],
    ['bad-misspelt', /will not load[\s\S]*not output/],
    ['bad-type', /will not load[\s\S]*other type/],
  ])('the pipeline check of linkage.%s', async (name, verdict) => {
    const page = await open([shader(`linkage.${name}`), shader('linkage.vs')]);
    await page.keyboard.press('p');
    await expectText(page.getByRole('main')).toMatch(verdict);
    await expectText(page.locator('.link-grid')).toMatch(/vertex outputs\s+pixel inputs/i);
  });

  test('the diff leads with its verdict', async () => {
    const page = await open([shader('lit-mesh.ps60'), shader('lit-mesh.ps60-noreflect')]);
    await page.keyboard.press('d');
    await expectText(page.getByRole('main')).toMatch(/^only debug data, names or hashes differ[\s\S]*STAT/i);
    await drop(page, shader('linkage.ok-same'), shader('linkage.bad-type'));
    await page.getByText('4 open').waitFor();
    await page.keyboard.press('d');
    await expectText(page.getByRole('main')).toMatch(/^the interface changed/i);
    await page.locator('.cm-line .added').first().waitFor();
  });
});
