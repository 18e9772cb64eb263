import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyTree } from '../../packaging/copy-tree.ts';
import { toPointingKey } from '../../src-main/hebrew/pointing-key.ts';
import { hasRealData, realData, scratchFolder } from '../support/files.ts';
import { magiah } from './support/app.ts';
import { currentId, untilSaved } from './support/browser.ts';
import { commitToGit } from './support/git.ts';
import { enterOn, pick, press, runFromPalette, syncGold, visit } from './support/visit.ts';

const parseLines = (output) =>
  output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Imports the gold in the window, decides the 50 riskiest words by keyboard, and syncs. Returns the corrected ones. */
async function proofread(gold, vote) {
  const corpus = join(scratchFolder(), 'test.magiah');
  const { page } = await visit();
  page.setDefaultTimeout(300_000);
  await runFromPalette(page, 'New corpus');
  await pick(page, corpus);
  await enterOn(page, 'Choose a folder');
  await pick(page, gold);
  await page.getByText(', as gold').waitFor();
  await enterOn(page, 'Import');
  await enterOn(page, 'Done');
  await vote(corpus);
  await press(page, 'Shift+KeyC');
  await page.getByText('The models cast').waitFor();
  const rows = new Map(
    parseLines(await magiah('queue', corpus, '--limit', '1500', '--json')).map((row) => [row.id, row]),
  );
  await press(page, 'r');

  const decided = new Set();
  const corrected = [];
  while (decided.size < 50) {
    const row = rows.get(await currentId(page));
    decided.add(row);
    const card = page.locator('.card:not([data-label]):has(.badge:not(.label))');
    const digit = (await card.count()) > 0 ? await card.getAttribute('data-reading') : null;
    if (digit?.length === 1) corrected.push({ ...row, digit });
    await press(page, digit?.length === 1 ? digit : 'Enter');
    await page.locator(`[data-occurrence]:not([data-occurrence="${row.id}"])`).waitFor();
  }
  await untilSaved(page);
  const { changes, heldBack } = JSON.parse(await magiah('sync', corpus, gold, '--dry-run', '--json'));
  expect(changes.length + (heldBack.segmentation ?? 0) + (heldBack.relation ?? 0)).toBe(corrected.length);
  expect(corrected.map(({ id }) => id)).toEqual(expect.arrayContaining(changes.map(({ id }) => id)));
  expect(changes.length).toBeGreaterThan(5);
  await syncGold(page);
  return changes;
}

export function realDocuments() {
  const options = { timeout: 600_000, skip: !hasRealData };

  test('a pointed text gains the corrections alone', options, async () => {
    const gold = join(scratchFolder(), 'expected');
    const outputs = join(realData, 'diacritizer-outputs');
    copyTree(join(outputs, 'expected'), gold);
    const git = commitToGit(gold);
    const changes = await proofread(gold, async (corpus) => {
      for (const name of ['nakdan', 'morfix'])
        await magiah('import', corpus, join(outputs, name), '--as', 'diacritizer');
    });

    const diff = git(
      'diff',
      '--word-diff=porcelain',
      '--word-diff-regex=[^][:space:].,:;!?()[-]+',
      '--unified=0',
    );
    const listWords = (sign) =>
      diff
        .split('\n')
        .flatMap((line) => (line[0] === sign && line[1] !== sign ? line.slice(1).split(/[ ,.:-]+/) : []));
    const toKeys = (words) => words.map((word) => toPointingKey(word.replace(/^["'״]|["״]$/g, ''))).sort();
    expect(toKeys(listWords('-'))).toEqual(toKeys(changes.map(({ from }) => from[0])));
    expect(toKeys(listWords('+'))).toEqual(toKeys(changes.map(({ to }) => to[0])));
    expect(git('status', '--porcelain')).toMatch(/^( M .*\n)+$/);
  });

  test('a treebank gains the corrections alone', options, async () => {
    const gold = scratchFolder();
    const name = 'he_iahltwiki-ud-dev.conllu';
    copyFileSync(join(realData, 'morphology', name), join(gold, name));
    const git = commitToGit(gold);
    const changes = await proofread(gold, () => undefined);

    const [before, after] = [git('show', `HEAD:${name}`), readFileSync(join(gold, name), 'utf8')].map(
      (text) => text.split('\n').map((line) => line.split('\t')),
    );
    // Each corrected token's lines, as they should now read. XPOS mirrors UPOS in this treebank.
    for (const { position, to } of changes) {
      const segments = to[0].split(' + ').map((segment) => segment.split('/'));
      const first = position.line - (segments.length > 1 ? 0 : 1);
      segments.forEach(([, lemma, tag, features], at) =>
        before[first + at].splice(2, 4, lemma, tag, tag, features),
      );
    }
    expect(after).toEqual(before);
    expect(git('status', '--porcelain')).toBe(` M ${name}\n`);
  });
}
