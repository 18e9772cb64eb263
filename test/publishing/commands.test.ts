import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { magiah } from '../e2e/support/app.ts';
import { scratchFolder } from '../support/files.ts';
import { POSSIBLE } from '../support/workspace.ts';
import { workspaceToTag } from './support.ts';

test('a dry run of each command shows its effect and changes nothing', async () => {
  const { corpus } = await workspaceToTag(4);
  const folder = scratchFolder();
  const [caps, round, publication] = await Promise.all(
    [
      ['cap', '--homograph', 'אפשר', '--analysis', POSSIBLE, '--before', 'אי', '--share', '0%'],
      [
        'batches',
        join(folder, 'batches'),
        '--tagger',
        'A',
        '--tagger',
        'B',
        '--overlap',
        '0.5',
        '--known',
        '0',
      ],
      ['publish', join(folder, 'set'), '--test', '0'],
    ].map(([command, ...rest]) => magiah(command, corpus.path, ...rest, '--dry-run')),
  );
  expect(caps).toContain('0 of 9 sentences kept');
  expect(round).toContain('Would send 4 sentences, 2 of them to two taggers.');
  expect(publication).toMatch(/8 +1 +0 .*\nWould publish 12 sentences.*\nHeld back 4 sentences: no label/);
  expect([corpus.log.lastPosition(), corpus.taggerBatches.list('אפשר'), readdirSync(folder)]).toEqual([
    0,
    [],
    [],
  ]);
});
