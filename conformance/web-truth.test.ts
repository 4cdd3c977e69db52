import { describe, expect, test } from 'vitest';
import { dxcontainer } from '../tests/support/cli';
import { fixture, fixturePath, fixtureText, readBytes } from '../tests/support/fixtures';
import { corpusFiles } from './corpus';
import { drop, showTab } from './web-browser';
import {
  clipboard,
  commandBytes,
  commandText,
  download,
  downloadNamed,
  expectText,
  outcome,
  paste,
  press,
  retype,
  scratchFile,
  shader,
  title,
  useSite,
} from './web-page';
import { findFxcShader, withPrivateData } from './web-shaders';

const open = useSite();

const panel = (page) => page.getByRole('tabpanel');

describe('"none" is told apart from "could not be read"', () => {
  test.each([60, 100])('in a file cut to %i bytes', async (length) => {
    const page = await open([scratchFile('cut.dxil', fixture('dxc/lit-mesh.ps60-debug.dxil').subarray(0, length))]);
    await expectText(panel(page)).toContain('error');
    expect(await panel(page).innerText()).not.toContain('without a program');
    for (const tab of ['Bindings', 'Signatures', 'Buffers', 'Root signature', 'Listing', 'Sources', 'JSON']) {
      await showTab(page, tab);
      await page.getByRole('tabpanel', { name: tab }).locator('.empty, .finding').first().waitFor();
      const text = await panel(page).innerText();
      expect(text, tab).toContain('The file is damaged');
      expect(text, tab).not.toMatch(/has no|holds no|byte 0\b/);
    }
  });

  test('in a whole file', async () => {
    const page = await open([shader('empty.cs60')]);
    await showTab(page, 'Signatures');
    await expectText(panel(page)).toBe('It has no input or output signature.');
    await showTab(page, 'Bindings');
    await expectText(panel(page)).toBe('It has no bound resources.');
  });

  test('in a PDB, whose code can be read or is left out', async () => {
    const page = await open([fixturePath('dxc/lit-mesh.ps60-slimpdb.pdb'), fixturePath('dxc/lit-mesh.vs60-pdb.pdb')]);
    await showTab(page, 'Listing');
    await expectText(panel(page)).toBe('It has no code to list.');
    await page.getByRole('option', { name: 'vs60-pdb' }).click();
    expect(await download(page, 'Save')).toEqual(
      commandBytes(['disassemble', fixturePath('dxc/lit-mesh.vs60-pdb.pdb')]),
    );
  });

  test("one of FXC's files that lacks its last 10 bytes has its listing", async () => {
    const file = findFxcShader(corpusFiles());
    const page = await open([scratchFile('cut.cso', readBytes(file).subarray(0, -10))]);
    await showTab(page, 'Listing');
    const listing = commandText(['disassemble', file]).replace(/\/\/ Approximately.*\n$/, '');
    expect(Buffer.from(await download(page, 'Save')).toString()).toBe(listing);
  });
});

describe('an edit in an editor', () => {
  test('YAML that opened with a mistake is a shader once it is mended', async () => {
    const page = await open();
    await paste(page, commandText(['to-yaml', shader('linkage.vs')]).replace('Parts:', 'Prats:'));
    await showTab(page, 'Root signature');
    await expectText(panel(page)).toContain('has errors, so there is no shader');
    await showTab(page, 'YAML');
    await press(page, 'Download result');
    await page.getByText('There is no result').waitFor();
    await retype(page, 'Prats', 'Parts');
    expect(await page.locator('.notice').count()).toBe(0);
    await showTab(page, 'Root signature');
    await expectText(panel(page)).toContain('It has no root signature');
    await expectText(page.getByRole('option')).toContain('vs_6_0');
    expect(await download(page, 'Download')).toEqual(fixture('dxc/linkage.vs.dxil'));
  });

  test('other views say that they lack it, and do not act without it', async () => {
    const page = await open([shader('lit-mesh.ps60')]);
    await showTab(page, 'YAML');
    await retype(page, 'TEXCOORD', 'UV');
    await showTab(page, 'Overview');
    await expectText(page.locator('.caveat')).toContain('without your edit of its YAML');
    expect(await page.getByRole('button', { name: /^(Sign|Download|Strip…)$/, disabled: true }).count()).toBe(3);
    const yaml = commandText(['to-yaml', shader('lit-mesh.ps60')]).replace('TEXCOORD', 'UV');
    const bytes = dxcontainer(['from-yaml'], { input: yaml }).bytes;
    expect(await downloadNamed(page, 'Download it')).toEqual({ name: 'lit-mesh.ps60.edited.dxil', bytes });
    await press(page, 'Discard the edit');
    expect(await download(page, 'Download')).toEqual(fixture('dxc/lit-mesh.ps60.dxil'));
  });

  test('a folded list is still in the text that is copied, and lines are counted through it', async () => {
    const file = scratchFile('long.dxil', withPrivateData(shader('empty.cs60'), 200_000));
    const yaml = `${commandText(['to-yaml', file]).replace(/\.\.\.\n$/, '')}Stray: 1\n`;
    const page = await open([scratchFile('long.yaml', yaml.replaceAll('\n', '\r\n'))]);
    await press(page, `line ${yaml.split('\n').length - 1}, column 1`);
    await expectText(page.locator('.fault')).toBe('Stray');
    await expectText(page.locator('.folded').last()).toMatch(/^show \d{4,} lines$/);
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.press('ControlOrMeta+c');
    expect((await clipboard(page)) === yaml).toBe(true);
    await page.locator('.folded').last().click();
    await page
      .locator('.cm-line', { hasText: /^\s+0x\w+, 0x/ })
      .first()
      .waitFor();
  });
});

describe('verdicts', () => {
  test.each([
    [['linkage.ok-same'], 'This pipeline lacks a stage'],
    [['tessellation.vs', 'tessellation.hs'], 'This pipeline lacks a stage'],
    [['linkage.vs'], 'One shader is ticked, so there is nothing to link'],
  ])('of the pipeline %j', async (names, verdict) => {
    const page = await open(names.map(shader));
    await page.getByText(`${names.length} open`).waitFor();
    await page.keyboard.type(names.length === 1 ? 'xp' : 'p');
    await expectText(title(page)).toBe(verdict);
  });

  test('a derived root signature is checked against each stage, and no other shader', async () => {
    const page = await open([shader('lit-mesh.ps60'), shader('lit-mesh.vs60')]);
    await page.getByText('2 open').waitFor();
    await drop(page, shader('compute.reduce'));
    await expectText(title(page)).toBe('compute.reduce.dxil');
    await showTab(page, 'Pipeline');
    await press(page, 'Derive a root signature');
    await expectText(outcome(page)).toMatch(
      /^The root signature is valid.\s+It fits lit-mesh.ps60.dxil.\s+It fits lit-mesh.vs60.dxil.$/,
    );
    const derived = commandText(['rootsig', 'derive', shader('lit-mesh.ps60'), shader('lit-mesh.vs60')]);
    expect(await download(page, 'Download')).toEqual(commandBytes(['rootsig', 'compile'], derived));
    await press(page, 'Attach to the 2 shaders');
    await expectText(outcome(page)).toMatch(/ps60.rootsig.dxil[\s\S]*vs60.rootsig.dxil/);
    await showTab(page, 'Pipeline');
    await expectText(title(page)).toBe('These stages fit together');
  });

  test('the Root signature view says where it does not fit', async () => {
    const small = scratchFile('small.txt', 'CBV(b0)');
    const misfit = commandBytes(['set-part', 'RTS0', small, shader('lit-mesh.ps60'), '--unchecked']);
    const page = await open([scratchFile('misfit.dxil', misfit)]);
    await showTab(page, 'Root signature');
    await expectText(panel(page)).toMatch(/albedo.*resource-unbound/);
  });

  test('a header that is pasted below the starter text is compiled', async () => {
    const page = await open();
    await showTab(page, 'Playground');
    await page.getByRole('textbox', { name: 'Root signature' }).press('ControlOrMeta+End');
    await paste(page, '#define PASTED "CBV(b0), CBV(b0)"\n');
    await expectText(outcome(page)).toContain('rootsig-overlap');
    expect(await page.getByLabel('Definition').inputValue()).toBe('PASTED');
  });
});

describe('messages do not go stale', () => {
  test('the search count, and "Copied", follow the source file', async () => {
    const page = await open([shader('lit-mesh.ps60-debug')]);
    const count = (name: string) => fixtureText(`hlsl/${name}`).match(/float3/g)?.length;
    await showTab(page, 'Sources');
    await page.getByLabel('Find in the text').fill('float3');
    await expectText(page.locator('output')).toBe(`1 of ${count('lit-mesh.hlsl')}`);
    await page.clock.install();
    await press(page, 'Copy');
    await page.getByText('Copied').waitFor();
    await page.getByLabel('File').selectOption('./lighting.hlsli');
    await expectText(page.locator('output')).toBe(`${count('lighting.hlsli')} found`);
    expect(await page.getByText('Copied').count()).toBe(0);
  });

  test('an edit that is stopped while its result opens reports no success', async () => {
    const page = await open([shader('empty.cs60-unsigned')]);
    await page.workers()[0].evaluate(`{
      const answer = self.onmessage;
      self.onmessage = (event) => { while (event.data.name === 'describeShader'); answer(event); };
    }; 0`);
    await press(page, 'Sign');
    await press(page, 'Stop');
    await expectText(page.locator('.notice')).toMatch(/is unchanged[\s\S]*Stopped/);
    expect(await page.getByRole('option').count()).toBe(1);
  });

  test('a bad paste has its line and column', async () => {
    const page = await open();
    await paste(page, 'const char g_main[] = {\n  0x44, 0x58, 0x42, 0x43,\n  0x00, 999, 0x00\n};');
    await expectText(page.locator('.notice')).toContain('pasted: line 3, column 9: ');
  });
});
