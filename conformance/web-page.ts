import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { dxcontainer, scratchFolder } from '../tests/support/cli';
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

export async function downloadNamed(page: Page, button: string) {
  const [saved] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return { name: saved.suggestedFilename(), bytes: readBytes(await saved.path()) };
}

export const download = async (page: Page, button: string) => (await downloadNamed(page, button)).bytes;

/** What the command writes, which must be something. */
export function commandBytes(args: string[], input?: string | Uint8Array) {
  const { status, bytes, stderr } = dxcontainer(args, { input });
  expect(status, stderr).toBe(0);
  expect(bytes.length).toBeGreaterThan(0);
  return bytes;
}

export const commandText = (args: string[], input?: string) => Buffer.from(commandBytes(args, input)).toString();

export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

export const title = (page: Page) => page.getByRole('heading', { level: 1 });

/** Waits until the text in an editor has been checked, and gives what was found. */
export const outcome = (page: Page) => page.locator('.footer [aria-busy=false]');

/** Answers the question that an edit asks. */
export async function answer(page: Page, value: string) {
  await page.getByRole('dialog').getByRole('textbox').fill(value);
  await page.keyboard.press('Enter');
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
  await page.locator('output', { hasText: / of / }).waitFor();
  await page.keyboard.press('Escape');
  await page.keyboard.type(after);
}

export function scratchFile(name: string, content: Uint8Array | string) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** A folder with these files, by their paths in it. */
export function scratchTree(name: string, files: Record<string, Uint8Array | string>) {
  const folder = join(scratchFolder(), name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
