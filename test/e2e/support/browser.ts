import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import which from 'which';

export const chromiumPath =
  process.env.MAGIAH_CHROMIUM ??
  ['chromium', 'chromium-browser', 'google-chrome']
    .map((name) => which.sync(name, { nothrow: true }))
    .find((path) => path !== null);

export const NO_CHROMIUM = 'Chromium was not found. Put it on the PATH, or name it in MAGIAH_CHROMIUM.';

export function launchBrowser(): Promise<Browser> {
  if (!chromiumPath) throw new Error(NO_CHROMIUM);
  return chromium.launch({
    executablePath: chromiumPath,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-domain-reliability',
      '--disable-sync',
      '--no-pings',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}

/** A blank window with a profile of its own. */
export function newWindow(browser: Browser, options: BrowserContextOptions = {}): Promise<Page> {
  return browser.newPage({ viewport: { width: 1360, height: 860 }, locale: 'en-US', ...options });
}

/** The id of the sentence that the keys act on, once one is showing. */
export async function currentId(page: Page): Promise<string> {
  return (await page.locator('[data-occurrence]').getAttribute('data-occurrence')) ?? '';
}

export async function untilSaved(page: Page): Promise<void> {
  await page.locator('[data-save-state=saved]').waitFor();
}
