import { unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publish } from '../../src-main/publishing/publish.ts';
import { isPublicationCurrent, publishingStatusOf } from '../../src-main/publishing/status.ts';
import { castTag } from '../../src-main/tagging/tagger-mode.ts';
import { removeTree } from '../../src-main/util/remove.ts';
import { startAudit } from '../../src-main/evaluation/audit.ts';
import { EXPERT, quietly } from '../support/workspace.ts';
import { scratchFolder } from '../support/files.ts';
import { answered, deskToTag, send } from './support.ts';

const statusOf = (desk) => publishingStatusOf(desk.corpus, 'אפשר');

test.each([
  ['a correction that leaves the count as it was', (desk) => desk.choose('p0', 1)],
  [
    'an audit, which only the card tells of',
    (desk) => startAudit(desk.corpus, EXPERT, { size: 3, seed: '1' }),
  ],
  ['a deleted file', (_, folder) => unlinkSync(join(folder, 'data', 'train.jsonl'))],
  ['a deleted folder', (_, folder) => removeTree(folder)],
])('a published folder is out of date after %s, until it is published again', (_, change) => {
  const desk = deskToTag(0);
  const publishAgain = (folder) => publish(desk.corpus, { folder }, quietly).folder;
  const folder = publishAgain(join(scratchFolder(), 'set'));
  const isCurrent = () => isPublicationCurrent(desk.corpus, folder, quietly);
  expect(isCurrent()).toBe(true);
  change(desk, folder);
  expect(isCurrent()).toBe(false);
  publishAgain(folder);
  expect(isCurrent()).toBe(true);
});

async function sendAndReturn(blanks) {
  const desk = deskToTag(4);
  const { batches } = await send(desk, { taggers: ['A'] });
  const choose = (sentence, [choice]) => (blanks.some((tag) => sentence.includes(tag)) ? null : choice);
  await desk.import(await answered(batches[0].path, choose));
  return desk;
}

test('a workbook that came back with a blank is no longer out, and the blank is the expert’s', async () => {
  const desk = await sendAndReturn(['u0']);
  expect(statusOf(desk)).toMatchObject({ batchesOut: 0, blank: 1, unsent: 0 });
  desk.choose('u0', 1);
  expect(statusOf(desk)).toMatchObject({ batchesOut: 0, blank: 0, unsent: 0 });
});

test('a workbook that came back mostly empty is still out', async () => {
  expect(statusOf(await sendAndReturn(['u0', 'u1', 'u2']))).toMatchObject({ batchesOut: 1, blank: 0 });
});

test('a batch that is being answered in the app is out until nothing in it awaits an answer', async () => {
  const desk = deskToTag(4);
  await send(desk, { taggers: ['A'] });
  for (const tag of ['u0', 'u1', 'u2'])
    castTag(desk.corpus, { tagger: 'A', id: desk.view(tag).id, answer: 1 }, quietly);
  expect(statusOf(desk)).toMatchObject({ batchesOut: 1, blank: 0 });
  desk.choose('u3', 1);
  expect(statusOf(desk).batchesOut).toBe(0);
});
