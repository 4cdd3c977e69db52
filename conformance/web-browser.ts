import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, extname, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { filesIn, repository } from '../tests/support/fixtures';

export const siteFolder = join(repository, 'apps/web/dist');

/** Not the root, which shows that the build works from any path. */
const basePath = '/tools/shaders/';

const contentTypes: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** The built site, served on loopback. */
export interface Served {
  url: string;
  /** The path of every request that reached the server. */
  requests: string[];
  close(): Promise<void>;
}

/** The served site, and a Chromium for it. */
export interface Site extends Served {
  browser: Browser;
}

/** The browser that an environment variable names, or else the first of these programs on PATH. */
export function findBrowser(variable: string, programs: string[]): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => programs.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find((candidate) => existsSync(candidate));
  if (path === undefined) throw new Error(`found no ${programs[0]} on PATH: install it, or name it in ${variable}`);
  return path;
}

export async function serveSite(): Promise<Served> {
  const files = new Map(
    filesIn(siteFolder, /\.\w+$/).map((path) => [
      basePath + path.slice(siteFolder.length + 1).replaceAll('\\', '/'),
      path,
    ]),
  );
  const requests: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    requests.push(url);
    const path = files.get(url === basePath ? `${url}index.html` : url);
    if (path === undefined) response.writeHead(404).end();
    else response.writeHead(200, { 'content-type': contentTypes[extname(path)] }).end(readFileSync(path));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${basePath}`;
  return { url, requests, close: async () => void server.close() };
}

export async function startSite(): Promise<Site> {
  const browser = await chromium.launch({
    executablePath: findBrowser('CHROMIUM', ['chromium', 'chromium-browser', 'chrome.exe']),
    args: ['--disable-gpu', '--disable-quic', '--disable-lcd-text'],
  });
  const served = await serveSite();
  return { ...served, browser, close: () => browser.close().then(served.close) };
}

/** Goes to the page, and waits for the worker, whose code is the last that it loads. */
export async function load(page: Page, url: string): Promise<void> {
  await Promise.all([page.waitForEvent('worker'), page.waitForResponse(/examples/), page.goto(url)]);
}

/** Drops files or folders on the page, as the system would. */
export async function drop(page: Page, ...files: string[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 200,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
  await session.detach();
}

export const showTab = (page: Page, name: string): Promise<void> =>
  page.getByRole('tab', { name, exact: true }).click();
