import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { dxcontainer } from '../tests/support/cli';
import { fixture, fixturePath, fixtureText } from '../tests/support/fixtures';
import { corpusFiles } from './corpus';
import { drop, showTab } from './web-browser';
import { download, expectText, paste, pick, press, scratchFile, shader, useSite } from './web-page';

const open = useSite();

describe('opening', () => {
  test('a dropped shader shows its overview', async () => {
    const page = await open([shader('lit-mesh.ps60')]);
    await expectText(page.getByRole('tabpanel')).toMatch(
      /Nothing is wrong[\s\S]*RTS0[\s\S]*pixel shader, model 6.0[\s\S]*psMain/,
    );
  });

  test.each(readdirSync(fixturePath('forms/shader')))('the picker takes %s', async (name) => {
    const page = await open();
    await pick(page, 'Choose files', fixturePath(`forms/shader/${name}`));
    expect(await download(page, 'Download')).toEqual(fixture('dxc/empty.cs60.dxil'));
  });

  test.each(['dxc-header.h', 'base64.txt', 'hex.txt', 'YAML'])('%s can be pasted', async (form) => {
    const page = await open();
    await paste(
      page,
      form === 'YAML' ? dxcontainer(['to-yaml', shader('empty.cs60')]).stdout : fixtureText(`forms/shader/${form}`),
    );
    expect(await download(page, form === 'YAML' ? 'Download result' : 'Download')).toEqual(
      fixture('dxc/empty.cs60.dxil'),
    );
  });

  test('a folder gives a list that can be searched and walked by keyboard', async () => {
    const page = await open([fixturePath('dxc')]);
    const count = readdirSync(fixturePath('dxc')).filter((name) => /\.(dxil|pdb)$/.test(name)).length;
    await expectText(page.getByRole('complementary')).toContain(`${count} open`);
    expect(await page.getByRole('option').count()).toBeLessThan(30);
    await page.keyboard.type('fdomain tessellation\n');
    await expectText(page.getByRole('complementary')).toContain(`3 of ${count} open`);
    await page.keyboard.type('j3');
    await expectText(page.getByRole('heading', { level: 1 })).toBe('dxc/tessellation.ds-view.dxil');
    await expectText(page.getByRole('tabpanel')).toMatch(/patch constants/i);
  });

  test.each([
    ['A pixel shader', 'psMain'],
    ['A mesh shader', 'mesh shader'],
    ['A ray tracing library', 'closestHit'],
    ['A broken pipeline', 'will not load'],
  ])('the example "%s" opens', async (name, text) => {
    const page = await open();
    await page.getByRole('button', { name }).click();
    await expectText(page.getByRole('main')).toContain(text);
  });

  test('an effect opens with the shaders inside it', async () => {
    const effect = corpusFiles().find((path) => /FX10.*SHDR/s.test(readFileSync(path, 'latin1'))) as string;
    const page = await open([effect]);
    await page.keyboard.press('j');
    await expectText(page.getByRole('main')).toMatch(/0000\.dxbc[\s\S]*shader, model 4/);
  });

  test('among other files, one that is named like a shader says why it is none', async () => {
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 2072\n`;
    const page = await open([shader('empty.cs60'), scratchFile('ps.cso', pointer), scratchFile('notes.txt', 'no')]);
    await expectText(page.locator('.notice')).toMatch(/1 of the files held none[\s\S]*ps.cso: .*Git LFS/);
  });

  test('a file that holds no shader is named, and the open ones stay', async () => {
    const page = await open([shader('empty.cs60')]);
    await drop(page, scratchFile('notes.txt', 'nothing here'));
    await expectText(page.locator('.notice')).toContain('notes.txt: found no container');
    expect(await page.getByRole('option').count()).toBe(1);
  });
});

describe('views', () => {
  test('a root signature range leads to its resource, and that to its layout', async () => {
    const page = await open([shader('lit-mesh.ps60')]);
    await showTab(page, 'Root signature');
    // Two root descriptors, 20 constants and a table.
    await expectText(page.getByRole('tabpanel')).toContain('25 of 64 words');
    await expectText(page.locator('.range', { hasText: 't0 to t3' })).toMatch(/albedo\s+normals\s+sky\s+shadows/);
    await press(page, 'Material');
    await expectText(page.locator('tr.selected')).toMatch(/b2[\s\S]*Material/);
    await press(page, 'Material');
    // The source places these with packoffset.
    await expectText(page.locator('.layout')).toMatch(
      /^0\s+cutout\s+bool\s+roughness\s+float\s+8 B padding\s+16\s+8 B padding\s+uvScale\s+float2$/,
    );
    await expectText(page.getByLabel('Generated struct')).toMatch(/struct[\s\S]*roughness/);
    await press(page, 'Copy');
    await page.getByText('Copied').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('uvScale');
  });

  test('signatures lie in their registers', async () => {
    const page = await open([shader('lit-mesh.ps60')]);
    await showTab(page, 'Signatures');
    await expectText(page.locator('.registers').first()).toMatch(/0\s+SV_Position\s+float4/);
  });

  test("the listing is DXC's, coloured and searchable", async () => {
    const page = await open([shader('lit-mesh.ps60')]);
    await showTab(page, 'Listing');
    await page.getByLabel('Form of the listing').selectOption('compiler');
    await page.getByRole('button', { name: 'Copy' }).waitFor();
    const listing = fixtureText('dxc/lit-mesh.ps60.listing.txt');
    await page.getByLabel('Find in the text').fill('storeoutput');
    await page.keyboard.press('Enter');
    await expectText(page.locator('output')).toBe(`2 of ${listing.match(/storeoutput/gi)?.length}`);
    await press(page, 'Skip to the code');
    await page.locator('.cm-line', { hasText: 'define void @psMain' }).waitFor();
    await page.locator('.cm-line .opcode').first().waitFor();
    expect(await download(page, 'Save')).toEqual(dxcontainer(['disassemble', shader('lit-mesh.ps60')]).bytes);
  });

  test("sources and JSON are the command's", async () => {
    const page = await open([shader('lit-mesh.ps60-debug')]);
    await showTab(page, 'Sources');
    await expectText(page.getByRole('tabpanel')).toContain('-Qembed_debug');
    expect(await download(page, 'Save')).toEqual(fixture('hlsl/lit-mesh.hlsl'));
    await showTab(page, 'JSON');
    expect(await download(page, 'Save')).toEqual(dxcontainer(['reflect', shader('lit-mesh.ps60-debug')]).bytes);
  });

  test('a byte shows its field, and a field its bytes', async () => {
    const page = await open([shader('lit-mesh.ps60')]);
    await showTab(page, 'Hex');
    const row = page.locator('.bytes[data-start="16"]');
    const { width } = (await row.boundingBox()) as { width: number };
    await row.hover({ position: { x: (width * 9.5) / 16, y: 10 } });
    await expectText(page.locator('output')).toContain(`fileSize ${fixture('dxc/lit-mesh.ps60.dxil').length}`);
    await page.getByRole('treeitem', { name: 'partCount' }).click();
    await expect.poll(() => page.locator('.bytes .chosen').allInnerTexts()).toEqual(['08', '00 00 00']);
    await page.getByLabel('Go to an offset').fill(String(readFileSync(shader('lit-mesh.ps60')).indexOf('RTS0') + 8));
    await page.keyboard.press('Enter');
    await expectText(page.getByRole('treeitem', { selected: true })).toMatch(/version\s+2 1\.1/);
  });

  test("every view of one of FXC's shaders has its content", async () => {
    const file = corpusFiles().find((path) =>
      ['RDEF', 'SHEX', 'SV_Position'].every((text) => readFileSync(path).includes(text)),
    );
    const page = await open([file as string]);
    for (const [tab, text] of Object.entries({
      Overview: 'DXBC',
      Signatures: 'SV_Position',
      Listing: '//',
      Hex: 'SHEX',
      YAML: 'Parts:',
    })) {
      await showTab(page, tab);
      await expectText(page.locator(/Listing|YAML/.test(tab) ? '.cm-content' : '[role=tabpanel]')).toContain(text);
    }
  });
});

describe('bad input', () => {
  test('a cut file shows what could be read, and where it broke', async () => {
    const whole = readFileSync(shader('lit-mesh.ps60'));
    const page = await open([scratchFile('cut.dxil', whole.subarray(0, 9000))]);
    await expectText(page.getByRole('tabpanel')).toMatch(/part DXIL, byte \d+: .* the file ends[\s\S]*PSV0/);
    await page.locator('.finding', { hasText: 'the file ends after' }).getByRole('button').first().click();
    await expectText(page.locator('output')).toMatch(/^DXIL.*the file ends/);
    await showTab(page, 'Bindings');
    await expectText(page.getByRole('tabpanel')).toContain('t3');
    await showTab(page, 'Buffers');
    await expectText(page.getByRole('tabpanel')).toContain('viewProjection');
    await showTab(page, 'YAML');
    await expectText(page.getByRole('tabpanel')).toContain('the file ends');
  });

  test('names that hold markup stay text', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    const yaml = dxcontainer(['to-yaml', shader('linkage.ok-same')]).stdout.replaceAll(
      'TEXCOORD',
      `"${markup}\\u202e"`,
    );
    const library = readFileSync(shader('raytracing.lib63'));
    const name = JSON.parse(dxcontainer(['reflect', shader('raytracing.lib63')]).stdout).subobjects[0].name;
    library.write('<img>'.padEnd(name.length, '&'), library.indexOf(name));
    const page = await open([
      scratchFile('a &lt;.dxil', dxcontainer(['from-yaml'], { input: yaml }).bytes),
      scratchFile('b.dxil', library),
      shader('linkage.vs'),
    ]);
    await expectText(page.getByRole('heading', { level: 1 })).toBe('a &lt;.dxil');
    for (const tab of ['Signatures', 'JSON', 'YAML', 'Pipeline']) {
      await showTab(page, tab);
      if (/JSON|YAML/.test(tab)) await page.getByLabel('Find in the text').fill(markup);
      await expectText(page.locator(/JSON|YAML/.test(tab) ? '.cm-content' : 'main')).toContain(markup);
      expect(await page.locator('main').innerText()).not.toContain('\u202e');
      expect(await page.locator('img[src]').count()).toBe(0);
    }
    await page.keyboard.type('j1');
    await expectText(page.getByRole('tabpanel')).toContain('<img>&');
    expect(await page.locator('img').count()).toBe(0);
  });
});
