import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { build } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import which from 'which';
import { startBrowserHost } from '../../src-main/hosts/browser/server.ts';
import { bundledPath } from '../../src-main/util/paths.ts';
import { writeTree } from '../support/files.ts';

const executablePath = which.sync('chromium', { nothrow: true });

const APP = `
  import { createElement } from 'react';
  import { Button } from 'react-aria-components';
  import { createRoot } from 'react-dom/client';
  window.blocked = [];
  addEventListener('securitypolicyviolation', (event) => blocked.push(event.effectiveDirective));
  createRoot(document.querySelector('main')).render(createElement(Button, { style: { width: 123 } }, 'press'));`;

test.skipIf(!executablePath)(
  'in Chromium, the policy admits the styles of React and react-aria, and nothing else inline',
  async () => {
    const root = writeTree({
      'index.html': '<main></main><script type="module" src="app.js"></script>',
      'app.js': APP,
    });
    symlinkSync(bundledPath('node_modules'), join(root, 'node_modules'), 'junction');
    vi.stubEnv('NODE_ENV', 'production'); // Under "test", react-aria adds no style.
    await build({ root, configFile: false, logLevel: 'error' }).finally(() => vi.unstubAllEnvs());

    const host = await startBrowserHost({ api: { answer: vi.fn() }, rendererFolder: join(root, 'dist') });
    onTestFinished(host.close);
    const browser = await chromium.launch({ executablePath });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(host.url);
    await page.waitForSelector('head style', { state: 'attached' });

    const style = await page.getByRole('button').evaluate((button) => {
      const { width, touchAction } = getComputedStyle(button);
      return { width, touchAction };
    });
    expect(style).toEqual({ width: '123px', touchAction: 'manipulation' });

    await page.evaluate(() => {
      for (const tag of ['style', 'script'])
        document.head.append(Object.assign(document.createElement(tag), { textContent: '/**/' }));
    });
    await expect
      .poll(() => page.evaluate(() => window.blocked), { timeout: 30_000 })
      .toEqual(['style-src-elem', 'script-src-elem']);
  },
);
