import { describe, expect, test } from 'vitest';
import { dxcontainer } from '../tests/support/cli';
import { fixture } from '../tests/support/fixtures';
import { showTab } from './web-browser';
import {
  clipboard,
  commandBytes,
  commandText,
  download,
  downloadNamed,
  expectText,
  outcome,
  paste,
  pick,
  press,
  scratchFile,
  shader,
  title,
  useSite,
} from './web-page';

const open = useSite();

const header = '#define FIRST "CBV(b0)"\n#define BASE "SRV(t0)"\n#define LONGER BASE ", UAV(u0)"\n';

const compiled = (text: string, ...options: string[]) =>
  commandBytes(['rootsig', 'compile', scratchFile('text.hlsli', text), ...options]);

describe('a choice is kept', () => {
  test('the picked macro survives typing, another page, a reload and a link, and names the download', async () => {
    const page = await open();
    await paste(page, header);
    await page.getByLabel('Definition').selectOption('BASE');
    await page.getByRole('textbox', { name: 'Root signature' }).press('ControlOrMeta+Home');
    await page.keyboard.type('#define ABOVE "CBV(b7)"\n');
    await showTab(page, 'Shader');
    await showTab(page, 'Playground');
    const expected = { name: 'BASE.bin', bytes: compiled(header, '--macro', 'BASE') };
    expect(await downloadNamed(page, 'Download')).toEqual(expected);
    await press(page, 'Copy link');
    await page.getByText('Copied').waitFor();
    const other = await open([], { hash: new URL(await clipboard(page)).hash });
    await expectText(outcome(other)).toBe('BASE is valid.');
    expect(await downloadNamed(other, 'Download')).toEqual(expected);
    expect(page.url()).toBe(other.url());
    await showTab(other, 'Metadata');
    expect(await download(other, 'Save')).toEqual(compiled(header, '--macro', 'BASE', '--emit', 'metadata'));
  });

  test('a picked macro that is gone is an error, and no other takes its place', async () => {
    const page = await open([], { hash: `#${new URLSearchParams({ name: 'GONE', rootsig: header })}` });
    await expectText(outcome(page)).toContain('no longer has GONE');
    expect(await page.getByRole('button', { name: 'Download' }).isDisabled()).toBe(true);
  });

  test.each([
    ['// Ported from version 1.0 of the engine\nCBV(b0)', '1.1'],
    ['// Root signature version 1.0\nCBV(b0)', '1.0'],
  ])('%j is of version %s in the menu, the diagram and the download', async (text, version) => {
    const page = await open();
    await paste(page, text);
    await expectText(page.locator('.cost')).toMatch(new RegExp(`^2 of 64 words\\s+version ${version}`));
    expect(await page.getByLabel('Version').inputValue()).toBe(version);
    expect(await download(page, 'Download')).toEqual(compiled('CBV(b0)', '--rs-version', version));
    await page.getByLabel('Version').selectOption('1.2');
    await expectText(page.locator('.cost')).toContain('version 1.2');
    expect(await download(page, 'Download')).toEqual(compiled(text, '--rs-version', '1.2'));
  });

  test('the YAML editor keeps "Sign the result", its place and its focus', async () => {
    const page = await open([shader('empty.cs60-unsigned')]);
    await showTab(page, 'YAML');
    await page.getByLabel('Sign the result').uncheck();
    await page.getByRole('textbox', { name: 'YAML' }).press('ControlOrMeta+End');
    await page.keyboard.type('# one');
    await showTab(page, 'Overview');
    await showTab(page, 'YAML');
    await page.locator('.cm-focused').waitFor();
    await page.keyboard.type(' two');
    await expectText(page.locator('.cm-line').last()).toBe('# one two');
    expect(await download(page, 'Download result')).toEqual(fixture('dxc/empty.cs60-unsigned.dxil'));
  });

  test('the buffer, its language and the source file stay picked', async () => {
    const page = await open([shader('lit-mesh.ps60-debug')]);
    await showTab(page, 'Buffers');
    await page.getByRole('tab', { name: 'Material' }).click();
    await page.getByLabel('Language').selectOption('rust');
    await showTab(page, 'Sources');
    await page.getByLabel('File').selectOption('./lighting.hlsli');
    await showTab(page, 'Buffers');
    await expectText(page.getByLabel('Generated struct')).toMatch(/repr\(C[\s\S]*struct Material/);
    await showTab(page, 'Sources');
    expect(await download(page, 'Save')).toEqual(fixture('hlsl/lighting.hlsli'));
  });
});

describe('a control stands in for a flag', () => {
  const yamlOf = (name: string) => commandText(['to-yaml', shader(name)]);

  test("a YAML's document and macros", async () => {
    const yaml = yamlOf('linkage.vs') + yamlOf('empty.cs60').replace(/Major: +1/, 'Major: [[MAJOR]]');
    const page = await open();
    await paste(page, yaml);
    await page.getByLabel('Document').fill('2');
    await expectText(outcome(page)).toMatch(/MAJOR/);
    expect(await outcome(page).innerText()).not.toMatch(/ -D|--/);
    await page.getByLabel('Macros').fill('MAJOR=1');
    expect(await download(page, 'Download result')).toEqual(fixture('dxc/empty.cs60.dxil'));
  });

  test("a header's profile and macros", async () => {
    const text = '#if __SHADER_TARGET_MINOR >= 6 && WIDE\n#define RS "CBV(b6)"\n#else\n#define RS "CBV(b0)"\n#endif\n';
    const page = await open();
    await paste(page, text);
    await page.getByLabel('Macros').fill('WIDE=1');
    await page.getByLabel('Profile').fill('ps_6_6');
    await expectText(page.locator('.range')).toBe('b6');
    expect(await download(page, 'Download')).toEqual(compiled('CBV(b6)'));
  });

  test('a file of several root signatures is attached by way of the playground', async () => {
    const page = await open([shader('empty.cs60')]);
    await pick(page, 'Attach root signature…', scratchFile('several.hlsli', header));
    await page.getByLabel('Definition').selectOption('LONGER');
    await press(page, 'Attach to the shader');
    await showTab(page, 'Shader');
    await expectText(title(page)).toBe('empty.cs60.rootsig.dxil');
    const part = scratchFile('longer.txt', 'SRV(t0), UAV(u0)');
    expect(await download(page, 'Download')).toEqual(commandBytes(['set-part', 'RTS0', part, shader('empty.cs60')]));
  });

  test('parts that contradict the code have a button', async () => {
    const yaml = yamlOf('compute.reduce').replace(/NumThreadsX: +\d+/, 'NumThreadsX: 3');
    const file = scratchFile('cs.dxil', dxcontainer(['from-yaml'], { input: yaml }).bytes);
    const page = await open([file]);
    await page.getByRole('button', { name: 'Derive its parts again' }).first().click();
    await page.getByText('Nothing is wrong').waitFor();
    expect(await download(page, 'Download')).toEqual(commandBytes(['assemble', file]));
  });

  test('a missing digest has a button', async () => {
    const page = await open([shader('empty.cs60-unsigned')]);
    await expectText(page.locator('.finding')).not.toMatch(/--|dxcontainer/);
    await press(page, 'Sign it');
    await page.getByText('Nothing is wrong').waitFor();
    expect(await download(page, 'Download')).toEqual(fixture('dxc/empty.cs60.dxil'));
  });
});
