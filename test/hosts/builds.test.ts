import { globSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { computeSourceStamp, STAMP_FILE } from '../../bin/launcher/stamp.js';
import { isBundleStale, isRendererStale } from '../../src-main/hosts/builds.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import { writeTree } from '../support/files.ts';

function builtCheckout() {
  const paths = [
    'src-renderer/review/card.tsx',
    'src-main/hebrew/points.ts',
    'src-main/gold/sync/sync.ts',
    'dist-renderer/index.html',
  ];
  const root = writeTree(Object.fromEntries(paths.map((path) => [path, ''])));
  for (const path of globSync('**', { cwd: root })) utimesSync(join(root, path), 1000, 1000);
  return root;
}

test.each([
  ['src-renderer/review/card.tsx', true],
  ['src-main/hebrew/points.ts', true],
  ['src-main/stats/errors-left.ts', true],
  ['src-main/i18n/translator.ts', true],
  ['src-main/gold/sync/sync.ts', false],
])('after a change to %s, the window is stale: %s', (path, stale) => {
  expect(isRendererStale(writeTree({ [path]: 'changed' }, builtCheckout()))).toBe(stale);
});

test.each([
  ['src-renderer/review/card.tsx', true],
  ['dist-renderer', true],
  ['src-renderer', false],
])('without %s, the window is stale: %s', (path, stale) => {
  const root = builtCheckout();
  removeTree(join(root, path));
  expect(isRendererStale(root)).toBe(stale);
});

test('the bundle is stale once a source differs, even if that is older than the bundle', () => {
  const root = builtCheckout();
  writeTree({ [STAMP_FILE]: computeSourceStamp(root) }, root);
  expect(isBundleStale(root)).toBe(false);
  utimesSync(join(root, 'src-main/gold/sync/sync.ts'), 500, 500);
  expect(isBundleStale(root)).toBe(true);
  removeTree(join(root, 'src-main'));
  expect(isBundleStale(root)).toBe(false);
});
