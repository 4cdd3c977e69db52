import { describe, expect, test } from 'vitest';
import { dxcontainer } from '../tests/support/cli';
import { fixture, fixturePath } from '../tests/support/fixtures';
import { drop, showTab } from './web-browser';
import { download, expectText, press, scratchTree, shader, useSite } from './web-page';

const open = useSite();

describe('keys do what they seem to', () => {
  test('Delete closes no shader that the filter hides', async () => {
    const page = await open([shader('empty.cs60'), shader('linkage.vs')]);
    await page.getByText('2 open').waitFor();
    await page.getByLabel('Filter by name').fill('vertex');
    await page.getByRole('listbox').press('Delete');
    await page.getByText('1 of 2 open').waitFor();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Delete');
    await expectText(page.getByRole('option')).toContain('empty.cs60.dxil');
  });

  test('Tab indents in an editor, and Escape leaves it', async () => {
    const page = await open();
    await showTab(page, 'Playground');
    const editor = page.getByRole('textbox', { name: 'Root signature' });
    await editor.press('ControlOrMeta+End');
    await page.keyboard.press('Tab');
    await page.keyboard.type('spd');
    await expectText(page.locator('.cm-line').last()).toBe('  spd');
    await page.keyboard.press('Shift+Tab');
    await expectText(page.locator('.cm-line').last()).toBe('spd');
    await page.keyboard.press('Escape');
    await page.keyboard.press('s');
    await page.getByText('Drop a compiled shader here').waitFor();
  });

  test('Space presses the button that has the focus', async () => {
    const page = await open([shader('empty.cs60'), shader('linkage.vs')]);
    await page.getByRole('button', { name: 'Untick 2' }).press('Space');
    await expect.poll(() => page.getByRole('option', { checked: true }).count()).toBe(0);
    await page.getByRole('listbox').press('Space');
    await page.getByRole('button', { name: 'Untick 1' }).waitFor();
    const fills = await page
      .locator('.tick')
      .evaluateAll((ticks) => ticks.map((tick) => getComputedStyle(tick).background));
    expect(new Set(fills).size).toBe(2);
  });

  test('"Go to" reads each form of offset that the page shows', async () => {
    const page = await open([shader('lit-mesh.ps60')]);
    await showTab(page, 'Hex');
    const field = page.getByLabel('Go to an offset');
    for (const [typed, row] of Object.entries({
      '000100': '256',
      '0001a0': '416',
      '0x40': '64',
      160: '160',
      '1F0': '496',
    })) {
      await field.fill(typed);
      await field.press('Enter');
      await page.locator(`.bytes[data-start="${row}"] > .cursor:first-child`).waitFor();
    }
    await field.fill('0xfffff');
    await field.press('Enter');
    expect(await field.evaluate((input) => input.validationMessage)).toContain('The file has only');
  });

  test('a result asks before it closes, until it is downloaded', async () => {
    const page = await open([shader('empty.cs60-unsigned')]);
    const questions: string[] = [];
    page.on('dialog', (dialog) => questions.push(dialog.message()) && dialog.dismiss());
    await press(page, 'Sign');
    await page.getByText('2 open').waitFor();
    await press(page, 'Close');
    await download(page, 'Download');
    await press(page, 'Close');
    await page.getByText('1 open').waitFor();
    expect(questions).toEqual([expect.stringContaining('empty.cs60-unsigned.signed.dxil')]);
  });
});

describe('things can be found and told apart', () => {
  test.each([
    ['Material', /binds Material/],
    ['ps_6_0', /ps_6_0/],
    ['stage=compute model>=6.6', /cs_6_[6-9]/],
  ])('the filter %s lists what the command lists, and says why', async (filter, reason) => {
    const page = await open([fixturePath('dxc')]);
    await page.getByText(/held none/).waitFor();
    await page.getByLabel('Filter by name').fill(filter);
    await expectText(page.getByRole('option').first()).toMatch(reason);
    await showTab(page, 'List');
    await press(page, 'Size');
    await press(page, 'Size');
    for (const format of ['CSV', 'JSON']) {
      const args = ['list', 'dxc', '--where', filter, '--sort=-size', `--${format.toLowerCase()}`];
      const { stdout } = dxcontainer(args, { cwd: fixturePath('') });
      expect(stdout).toContain('.dxil');
      expect(Buffer.from(await download(page, `Save ${format}`)).toString()).toBe(stdout);
    }
  });

  test('shaders of one name, and different strips, have their own rows', async () => {
    const files = {
      'low/ps.cso': fixture('dxc/lit-mesh.ps60.dxil'),
      'high/ps.cso': fixture('dxc/lit-mesh.ps60-debug.dxil'),
    };
    const folder = scratchTree('build', files);
    const page = await open([folder]);
    await page.getByText('2 open').waitFor();
    await showTab(page, 'Diff');
    await page.getByText('from build/high/ps.cso to build/low/ps.cso').waitFor();
    await showTab(page, 'Shader');
    for (const [index, strip] of ['Debug data', 'Reflection', 'Reflection'].entries()) {
      await page.getByRole('option').first().click();
      await press(page, 'Strip…');
      await press(page, strip);
      await page.getByText(`${index + 3} open`).waitFor();
    }
    await drop(page, `${folder}/low/ps.cso`, `${folder}/high/ps.cso`);
    await page.getByText('7 open').waitFor();
    expect(new Set(await page.getByRole('option').allInnerTexts()).size).toBe(7);
  });

  test('a folder shows its progress, and can be stopped', async () => {
    const files = Array.from({ length: 100 }, (_, index) => [`${index}.cso`, fixture('dxc/empty.cs60.dxil')]);
    const page = await open();
    // Holds back the answer for the second batch until the test lets it go.
    await page.workers()[0].evaluate(`{
      const answer = self.onmessage;
      const held = new Promise((resolve) => { self.release = resolve; });
      self.onmessage = (event) => (event.data.args[0].length === 32 ? held.then(() => answer(event)) : answer(event));
    }; 0`);
    await drop(page, scratchTree('many', Object.fromEntries(files)));
    await page.getByText('Read 1 of 100 files').waitFor();
    await press(page, 'Stop');
    await page
      .workers()
      .at(-1)
      ?.evaluate('self.release?.()')
      .catch(() => {});
    await expectText(page.locator('.notice')).toMatch(/^Stopped after (1|33) of 100 files/);
  });

  test('a match far to the right comes into view', async () => {
    const page = await open([shader('lit-mesh.ps60')]);
    await showTab(page, 'Listing');
    await page.getByLabel('Find in the text').fill('compareValue)');
    const rightEdge = () =>
      page
        .locator('.match.current')
        .last()
        .evaluate((match) => match.getBoundingClientRect().right);
    await expect.poll(rightEdge).toBeLessThan(1366);
    expect(await page.locator('.cm-scroller').evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(500);
  });
});
