import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import type { Page, Route } from 'playwright-core';
import { expect, test } from 'vitest';
import { filesIn } from '../tests/support/fixtures';
import { drop, showTab, siteFolder } from './web-browser';
import { expectText, press, retype, shader, useSite } from './web-page';

const open = useSite();

/** Each view, with something that is there only once it has drawn. */
const views = {
  Overview: '.bar',
  Bindings: 'table',
  Signatures: '.registers',
  Buffers: '.cm-content',
  'Root signature': '.cm-content',
  Listing: '.finding',
  Sources: '.cm-content',
  JSON: '.cm-content',
  Hex: '[role=treeitem]',
  YAML: '.finding',
  List: 'table',
  Pipeline: '.link-grid',
  Diff: '.cm-content',
  Playground: '.slot',
};

async function visitViews(page: Page, visit: (name: string) => Promise<void>) {
  await drop(page, shader('lit-mesh.ps60-debug'), shader('lit-mesh.vs60'));
  await page.getByText('2 open').waitFor();
  for (const [name, content] of Object.entries(views)) {
    await showTab(page, name);
    await page.locator(content).first().waitFor();
    await visit(name);
  }
}

test('the whole site is at most 450 KB gzipped', () => {
  const sizes = filesIn(siteFolder, /\.\w+$/).map((path) => gzipSync(readFileSync(path)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(450_000);
});

test('after loading, no view makes a request, and the policy would refuse one', async () => {
  const page = await open();
  await page.getByRole('button', { name: 'A mesh shader' }).click();
  await press(page, 'Close');
  await visitViews(page, async () => expect(page.faults).toEqual([]));
  expect(await page.evaluate(() => fetch(location.href).then(String, () => 'refused'))).toBe('refused');
  await expect.poll(() => page.faults.join()).toContain('Content Security Policy');
  page.faults.length = 0;
  expect(page.laterRequests()).toEqual([]);
});

test("the policy lets no script run but the site's own", async () => {
  const page = await open();
  await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow('Content Security Policy');
  expect(await page.title()).toBe('dxcontainer');
  page.faults.length = 0;
});

test('a worker that hangs is replaced without a request, and the edit survives', async () => {
  const page = await open([shader('lit-mesh.ps60')]);
  await showTab(page, 'YAML');
  await page.getByText('the same bytes as the original').waitFor();
  await page.workers()[0].evaluate('self.onmessage = () => { for (;;); }; 0');
  await retype(page, 'TEXCOORD', 'U');
  await press(page, 'Stop');
  await expectText(page.locator('.footer')).toContain('Stopped');
  await press(page, 'Open result');
  await page.getByText('2 open').waitFor();
  await showTab(page, 'Shader');
  await showTab(page, 'Signatures');
  await page.getByText('U0', { exact: true }).waitFor();
  expect(page.laterRequests()).toEqual([]);
});

test.each(['light', 'dark'] as const)(
  'every view passes axe, and fits the screen, in the %s theme',
  async (colorScheme) => {
    const page = await open([], { colorScheme });
    await page.evaluate(axe.source);
    const check = async (view: string) => {
      const { violations, passes }: axe.AxeResults = await page.evaluate('axe.run()');
      const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      expect.soft(found.slice(0, 5), view).toEqual([]);
      expect(passes.map(({ id }) => id)).toContain('color-contrast');
      const size = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      expect.soft(size, view).toEqual([1366, 768]);
    };
    await check('the first screen');
    await visitViews(page, check);
  },
);

test.each([960, 390])('no view is wider than a screen of %i px, and no title is cut off', async (width) => {
  const page = await open([], { viewport: { width, height: 768 } });
  await visitViews(page, async (view) => {
    const overflowing = await page.evaluate(() =>
      Array.from(document.querySelectorAll('html, h1, .toolbar, .tabs'))
        .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
        .map(({ textContent }) => textContent?.slice(0, 60)),
    );
    expect.soft(overflowing, view).toEqual([]);
  });
});

test("the first screen does not wait for the worker's code", async () => {
  const page = await open();
  const [workerCode] = filesIn(siteFolder, /\.js$/).filter((path) => readFileSync(path, 'utf8').includes('new Worker'));
  const held: Route[] = [];
  await page.route(`**/${basename(workerCode)}`, (route) => held.push(route));
  await page.reload({ waitUntil: 'commit' });
  await page.getByRole('button', { name: 'A mesh shader' }).click();
  expect(page.workers()).toEqual([]);
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await page.getByText('mesh shader, model').waitFor();
  // Those are the requests of the reload.
  page.faults.length = 0;
});
