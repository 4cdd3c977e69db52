import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { drop, load, type Site, showTab, siteFolder, startSite } from '../../conformance/web-browser';
import { withPrivateData } from '../../conformance/web-shaders';
import { filesIn } from '../../tests/support/fixtures';
import { type Bench, fillFolder, listContainers, median, printRow } from '../harness';

/** What the page measures of itself, in milliseconds. */
interface Probe {
  longestPause: number;
  /** From the request for the page. */
  firstScreen: number;
  /** From the drop to the frame after the one that first holds the overview. */
  overview: Promise<number>;
}

const goal = 100;

/** That of a held key. With none, the browser takes key after key before any timer, which would read as one pause. */
const keyDelay = 30;

/** Runs in the page. A pause is the gap between two turns of a timer, so it holds scripts, layout and painting. */
const installProbe = `{
  let last = performance.now(), dropped;
  window.probe = { longestPause: 0 };
  setInterval(() => {
    const now = performance.now();
    probe.longestPause = Math.max(probe.longestPause, now - last);
    last = now;
  });
  addEventListener('drop', (event) => { dropped = event.timeStamp; }, true);
  probe.overview = new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector('main')) probe.firstScreen ??= performance.now();
    if (document.querySelector('.bar')) requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - dropped)));
  }).observe(document, { childList: true, subtree: true }));
}`;

/** Does some work in a page that has just loaded, and reads its probe. */
async function measure(site: Site, figure: keyof Probe, work: (page: Page) => Promise<void>): Promise<number> {
  const page = await site.browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(installProbe);
  await load(page, site.url);
  // The driver's own script is large, and loads with the first locator. Nobody drops a file sooner than this.
  await page.getByRole('main').waitFor();
  await page.waitForTimeout(1000);
  await page.evaluate('probe.longestPause = 0');
  await work(page);
  const result: number = await page.evaluate(`probe.${figure}`);
  await page.close();
  return result;
}

async function scrollThrough(page: Page, tab: string, content: string): Promise<void> {
  await showTab(page, tab);
  await page.locator(content).first().hover();
  for (let turn = 0; turn < 10; turn++) {
    await page.mouse.wheel(0, 30_000);
    await page.waitForTimeout(50);
  }
}

async function readListing(page: Page): Promise<void> {
  await scrollThrough(page, 'Listing', '.cm-scroller');
  await page.locator('[data-find]').pressSequentially('float', { delay: keyDelay });
  await page.locator('.match.current').first().waitFor();
}

function printTime(work: string, milliseconds: number): void {
  printRow(work, `${milliseconds.toFixed(0)} ms`, `${goal} ms`, `${(goal / milliseconds).toFixed(2)}x`, '1x');
}

export async function run({ corpus, scratch }: Bench): Promise<void> {
  const size = filesIn(siteFolder, /\.\w+$/).reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  printRow(
    'web: first load, gzipped',
    `${(size / 1000).toFixed(1)} KB`,
    '450 KB',
    `${(450_000 / size).toFixed(2)}x`,
    '1x',
  );

  const files = listContainers(corpus);
  const ordinary = listContainers(
    corpus,
    ({ length }, path) => path.endsWith('.dxil') && length > 8000 && length < 20_000,
  );
  const largest = files
    .filter((path) => path.endsWith('.dxil'))
    .reduce((a, b) => (statSync(a).size > statSync(b).size ? a : b));
  const large = join(scratch, 'large.dxil');
  writeFileSync(large, withPrivateData(largest, 8 * 2 ** 20));
  const folder = fillFolder(join(scratch, 'many'), files, 1000);

  const pauses: Record<string, (page: Page) => Promise<void>> = {
    'an 8 MB container: overview, hex and a YAML edit': async (page) => {
      await drop(page, large);
      await page.locator('.bar').waitFor();
      await scrollThrough(page, 'Hex', '.hex');
      await scrollThrough(page, 'YAML', '.cm-scroller');
      await page.locator('.cm-content').press('ControlOrMeta+End');
      await page.keyboard.type('# an edit', { delay: keyDelay });
      await page.locator('.finding.fine').waitFor();
    },
    "the corpus's largest listing: open, scroll and search": async (page) => {
      await drop(page, largest);
      await readListing(page);
    },
    "the corpus's largest listing: typing, with its checks": async (page) => {
      await drop(page, largest);
      await showTab(page, 'Listing');
      await page.getByRole('button', { name: 'Skip to the code' }).click();
      await page.keyboard.press('End');
      // A line with an error, then a comment. Each is left until its check has come back.
      for (const [text, found] of [
        ['\n%typed = fadd float 1.0', '.fault'],
        [', 2.0 ; a comment', '.finding.fine'],
      ]) {
        await page.keyboard.type(text, { delay: keyDelay });
        await page.locator('.footer [aria-busy=false]').waitFor();
        await page.locator(found).first().waitFor();
      }
    },
    '1,000 files: drop, filter and walk': async (page) => {
      await drop(page, folder);
      await page.getByText(/^1\d{3} open/).waitFor();
      await page.keyboard.type('fpixel\njjjjjjjjjj', { delay: keyDelay });
    },
  };

  const site = await startSite();
  try {
    const starts: number[] = [];
    while (starts.length < 5) starts.push(await measure(site, 'firstScreen', async () => {}));
    printRow('web: request to first screen on loopback, median of 5', `${median(starts).toFixed(0)} ms`, '', '', '');
    const times: number[] = [];
    for (let index = 0; index < 9; index++) {
      times.push(
        await measure(site, 'overview', (page) => drop(page, ordinary[Math.floor((index * ordinary.length) / 9)])),
      );
    }
    printTime('web: first drop to overview, median of 9 shaders of 8 to 20 KB', median(times));
    for (const [work, act] of Object.entries(pauses)) {
      printTime(`web: longest pause with ${work}`, await measure(site, 'longestPause', act));
    }
  } finally {
    await site.close();
  }
}
