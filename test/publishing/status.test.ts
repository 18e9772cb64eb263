import { unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startAudit } from '../../src-main/evaluation/audit/audit.ts';
import { publish } from '../../src-main/publishing/publish.ts';
import { isPublicationCurrent, loadPublishingStatus } from '../../src-main/publishing/status.ts';
import { saveTaggerAnswer } from '../../src-main/tagging/tagger-mode.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import { scratchFolder } from '../support/files.ts';
import { EXPERT, quietly } from '../support/workspace.ts';
import { answered, workspaceToTag, send } from './support.ts';

const statusOf = (workspace) => loadPublishingStatus(workspace.corpus, 'אפשר');

test.each([
  ['a correction that leaves the count as it was', (workspace) => workspace.choose('p0', 1)],
  [
    'an audit, which only the card tells of',
    (workspace) => startAudit(workspace.corpus, EXPERT, { size: 3, seed: '1' }),
  ],
  ['a deleted file', (_, folder) => unlinkSync(join(folder, 'data', 'train.jsonl'))],
  ['a deleted folder', (_, folder) => removeTree(folder)],
])('a published folder is out of date after %s, until it is published again', async (_, change) => {
  const workspace = await workspaceToTag(0);
  const publishAgain = (folder) => publish(workspace.corpus, { folder }, quietly).folder;
  const folder = publishAgain(join(scratchFolder(), 'set'));
  const isCurrent = () => isPublicationCurrent(workspace.corpus, folder, quietly);
  expect(isCurrent()).toBe(true);
  change(workspace, folder);
  expect(isCurrent()).toBe(false);
  publishAgain(folder);
  expect(isCurrent()).toBe(true);
});

async function sendAndReturn(blanks) {
  const workspace = await workspaceToTag(4);
  const { batches } = await send(workspace, { taggers: ['A'] });
  const choose = (sentence, [choice]) => (blanks.some((tag) => sentence.includes(tag)) ? null : choice);
  await workspace.import(await answered(batches[0].path, choose));
  return workspace;
}

test('a workbook that came back with a blank is no longer out, and the blank is the expert’s', async () => {
  const workspace = await sendAndReturn(['u0']);
  expect(statusOf(workspace)).toMatchObject({ batchesOut: 0, blank: 1, unsent: 0 });
  workspace.choose('u0', 1);
  expect(statusOf(workspace)).toMatchObject({ batchesOut: 0, blank: 0, unsent: 0 });
});

test('a workbook that came back mostly empty is still out', async () => {
  expect(statusOf(await sendAndReturn(['u0', 'u1', 'u2']))).toMatchObject({ batchesOut: 1, blank: 0 });
});

test('a batch that is being answered in the app is out until nothing in it awaits an answer', async () => {
  const workspace = await workspaceToTag(4);
  await send(workspace, { taggers: ['A'] });
  for (const tag of ['u0', 'u1', 'u2'])
    saveTaggerAnswer(workspace.corpus, { tagger: 'A', id: workspace.view(tag).id, answer: 1 }, quietly);
  expect(statusOf(workspace)).toMatchObject({ batchesOut: 1, blank: 0 });
  workspace.choose('u3', 1);
  expect(statusOf(workspace).batchesOut).toBe(0);
});
