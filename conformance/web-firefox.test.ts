import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../tests/support/cli';
import { readBytes } from '../tests/support/fixtures';
import { findBrowser, serveSite } from './web-browser';
import { commandBytes, commandText, shader } from './web-page';

/** The page is reached by its address, so Firefox needs no name looked up, and gets none. */
const offline = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'app.normandy.enabled': false,
};

// Playwright drives only its own build of Firefox. Puppeteer speaks WebDriver BiDi, which every build has.
test('in Firefox, a shader is opened, its listing edited, and the result downloaded', async () => {
  const [site, downloads] = [await serveSite(), scratchFolder()];
  onTestFinished(site.close);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX', ['firefox-esr', 'firefox', 'firefox.exe']),
    defaultViewport: { width: 1280, height: 768 },
    timeout: 120_000,
    extraPrefsFirefox: { ...offline, 'browser.download.folderList': 2, 'browser.download.dir': downloads },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const faults: unknown[] = [];
  page.on('pageerror', (error) => faults.push(error));
  const press = (name: string) => page.locator(`button::-p-text(${name})`).click();
  const file = shader('lit-mesh.ps60');
  const [before, after] = ['8.000000e+00', '4.000000e+00'];

  await page.goto(site.url);
  const [chooser] = await Promise.all([page.waitForFileChooser(), press('Choose files')]);
  await chooser.accept([file]);
  await page.waitForSelector('::-p-text(Nothing is wrong with this file)');
  await press('Listing');
  await page.waitForSelector('::-p-text(the same bytes as the original)');
  await page.type('[data-find]', before);
  await page.waitForSelector('output::-p-text(1 of 1)');
  await page.keyboard.press('Escape');
  await page.keyboard.type(after);
  await press('Download result');

  const expected = commandBytes(
    ['assemble', '--base', file],
    commandText(['disassemble', '--exact', file]).replace(before, after),
  );
  const saved = join(downloads, 'lit-mesh.ps60.edited.dxil');
  await expect.poll(() => existsSync(saved) && statSync(saved).size, { timeout: 30_000 }).toBe(expected.length);
  expect(readBytes(saved)).toEqual(expected);
  expect(faults).toEqual([]);
});
