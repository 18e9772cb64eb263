import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { userPath } from '../../src-main/util/paths.ts';
import { openDecideAndSync } from './drive.ts';

test('the desktop app opens, decides, syncs, and leaves its corpus as one file', async ({ skip }) => {
  const executable = process.env.MAGIAH_APP;
  skip(!executable, 'MAGIAH_APP does not name the executable of a desktop package.');
  await openDecideAndSync([executable]);
  expect(existsSync(userPath('data', 'sample', 'Sample.magiah-wal'))).toBe(false);
});
