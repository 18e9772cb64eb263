import { relative } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFile } from '../support/files.ts';
import { ALLOWED, line, Workspace } from '../support/workspace.ts';

const result = [{ from_name: 'label', type: 'choices', value: { choices: [ALLOWED] } }];

it.each([
  ['noa.csv', `sentence,label\n${line('x')},${ALLOWED}`],
  ['tasks.json', JSON.stringify([{ data: { text: line('x') }, annotations: [{ completed_by: 1, result }] }])],
])('applies an override to %s however its path is written', async (name, content) => {
  const path = scratchFile(name, content);
  const columns = [{ file: relative('.', path), column: 'label', use: 'ignore' }];
  expect(await new Workspace().import(path, { columns })).toMatchObject({ occurrences: 1, votes: 0 });
});
