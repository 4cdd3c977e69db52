import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../tests/support/cli';
import { fixturePath, readBytes } from '../tests/support/fixtures';
import { drop, load, type Site, startSite } from './web-browser';

export const shader = (name: string) => fixturePath(`dxc/${name}.dxil`);

/** Starts the site for a test file. Each page that the result opens must make no request and log no error. */
export function useSite() {
  let site: Site;
  beforeAll(async () => {
    site = await startSite();
  });
  afterAll(() => site?.close());
  return async (files: string[] = [], { hash = '', ...options }: BrowserContextOptions & { hash?: string } = {}) => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const page = await site.browser.newPage({ viewport: { width: 1366, height: 768 }, permissions, ...options });
    const faults: string[] = [];
    page.setDefaultTimeout(20_000);
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await load(page, site.url + hash);
    const served = site.requests.length;
    page.on('request', (request) => request.url().startsWith('blob:') || faults.push(`request: ${request.url()}`));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    if (files.length > 0) {
      await drop(page, ...files);
      await page.getByRole('tabpanel').waitFor();
    }
    return Object.assign(page, { faults, laterRequests: () => site.requests.slice(served) });
  };
}

/** Waits for an element's text to match. */
export const expectText = (locator: Locator) => expect.poll(() => locator.innerText(), { timeout: 20_000 });

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

export async function download(page: Page, button: string) {
  const [saved] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readBytes(await saved.path());
}

export async function pick(page: Page, button: string, files: string | string[]) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)]);
  await chooser.setFiles(files);
}

export async function paste(page: Page, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+v');
}

/** Finds a text in the editor, and types another over it. */
export async function retype(page: Page, before: string, after: string) {
  await page.getByLabel('Find in the text').fill(before);
  await page.locator('.match.current').first().waitFor();
  await page.keyboard.press('Escape');
  await page.keyboard.type(after);
}

export function scratchFile(name: string, content: Uint8Array | string) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}
