// packaging/checks/ packs the app and runs it.
import { existsSync, readFileSync } from 'node:fs';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { expect, test } from 'vitest';
import { bundledPath } from '../../src-main/util/paths.ts';

const config = await getConfig(bundledPath(), 'electron-builder.yml', null);
const validate = (candidate) => validateConfiguration(candidate, { isEnabled: false });

test("the configuration fits electron-builder's schema, which a misspelt one would not", async () => {
  await expect(validate(config)).resolves.toBeUndefined();
  await expect(validate({ ...config, electronFuses: { runsAsNode: false } })).rejects.toThrow(
    'electronFuses',
  );
});

test("the AppImage's menu entry keeps the sandbox", () => {
  expect(config.appImage.executableArgs).toEqual([]);
});

test('the lock file asks for no install script and no compiler; `node packaging/lock.js` mends it', () => {
  const { packages } = JSON.parse(readFileSync(bundledPath('package-lock.json'), 'utf8'));
  const runsScript = ([folder, { hasInstallScript, gypfile }]) =>
    hasInstallScript || (gypfile !== false && existsSync(bundledPath(folder, 'binding.gyp')));
  expect(Object.entries(packages).filter(runsScript)).toEqual([]);
});
