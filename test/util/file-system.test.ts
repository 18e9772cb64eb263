import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { removeFile, removeTree } from '../../src-main/util/file-system.ts';
import { readTree, writeTree } from '../support/files.ts';

it('deletes a folder, and of a link in it the link alone', () => {
  const [folder, outside] = [writeTree({ 'אפשר/א/ב.txt': 'x' }), writeTree({ 'kept.txt': 'y' })];
  symlinkSync(outside, join(folder, 'אפשר', 'link'), 'junction');
  removeTree(folder);
  expect([existsSync(folder), readTree(outside)]).toEqual([false, { 'kept.txt': 'y' }]);
});

it('passes over what is missing, and refuses a folder where a file was meant', () => {
  const folder = writeTree({ 'a/b.txt': 'x' });
  for (const remove of [removeFile, removeTree])
    for (const path of ['none', 'a/b.txt/none']) remove(join(folder, path));
  expect(() => removeFile(join(folder, 'a'))).toThrow();
  expect(readTree(folder)).toEqual({ 'a/b.txt': 'x' });
});
