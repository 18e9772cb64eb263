import { globSync, mkdirSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASSIFIER } from '../../../src-main/concepts/index.ts';
import { learnHomograph } from '../../../src-main/learning/learn.ts';
import { classify, refit } from '../../../src-main/models/commands.ts';
import {
  installModel,
  listModels,
  loadDiacritizer,
  loadEncoder,
  removeModel,
} from '../../../src-main/models/pretrained/index.ts';
import {
  fromFolderName,
  isOwnerAndName,
  nameAfterFolder,
  tidyModelName,
  toFolderName,
} from '../../../src-main/models/pretrained/names.ts';
import { modelFolder, workFolder } from '../../../src-main/models/pretrained/store.ts';
import { install, uninstall } from '../../../src-main/models/registry.ts';
import { withModels } from '../../../src-main/models/run.ts';
import { storeModelVotes } from '../../../src-main/models/store-votes.ts';
import { findClassifierModel } from '../../../src-main/models/voters.ts';
import { computeHere } from '../../../src-main/models/worker.ts';
import { userPath } from '../../../src-main/util/paths.ts';
import { GOLD } from '../../learning/support.ts';
import { scratchFolder, writeTree } from '../../support/files.ts';
import { ALLOWED_FILE, Workspace, POSSIBLE_FILE } from '../../support/workspace.ts';
import { ignore, tinyModel } from './support.ts';

test('the list says which models are installed', () => {
  const installed = () =>
    listModels()
      .filter((model) => model.installed)
      .map(({ id }) => id);
  mkdirSync(modelFolder('nakdimon'), { recursive: true });
  expect(installed()).toEqual(['nakdimon']);
  removeModel('nakdimon');
  expect(installed()).toEqual([]);
});

test('the list says how much of a stopped download there is, until it is discarded', () => {
  const downloaded = () => listModels().map(({ downloadedBytes }) => downloadedBytes);
  writeTree({ 'tokenizer.json': '123', 'model.safetensors': '45' }, workFolder('xlm-roberta-base'));
  expect(downloaded()).toEqual([0, 5, 0]);
  removeModel('xlm-roberta-base');
  expect(downloaded()).toEqual([0, 0, 0]);
});

test('each mistake says what to do', async () => {
  await expect(loadEncoder('xlm-roberta-base')).rejects.toThrow('magiah models install xlm-roberta-base');
  await expect(loadDiacritizer('Nakdimon')).rejects.toThrow('Nakdimon is not installed');
  await expect(loadEncoder('nakdimon')).rejects.toThrow('not an encoder');
  await expect(loadDiacritizer('xlm-roberta-base')).rejects.toThrow('not a diacritizer');
  await expect(installModel('nakdimon', { from: scratchFolder() }, ignore)).rejects.toThrow(
    /lacks nakdimon.*whl/,
  );
  expect(() => removeModel('..')).toThrow(
    'There is no model "..". Name an encoder as OWNER/NAME, or choose from: dicta-il/dictabert, xlm-roberta-base, nakdimon.',
  );
});

test('DictaBERT is offered first, as not run by the project', () => {
  expect(listModels().map(({ id, isTested }) => [id, isTested])).toEqual([
    ['dicta-il/dictabert', false],
    ['xlm-roberta-base', true],
    ['nakdimon', true],
  ]);
});

test('a name is one plain folder on any system, or is refused', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'aZ9_-.א+/\\: %'), maxLength: 5 });
  await fc.assert(
    fc.property(text, text, (owner, name) => {
      const id = `${owner}/${name}`;
      if (!isOwnerAndName(id)) return void expect(() => removeModel(id)).toThrow('There is no model');
      expect(toFolderName(id)).toMatch(/^[a-z9_א+-]+--[a-z9_א+-]+$/);
      expect(fromFolderName(toFolderName(id))).toBe(id.toLowerCase());
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ' dicta-il / BEREL_3.0/ ',
  '\u200Fdicta-il/BEREL_3.0\u200E',
  'https://huggingface.co/dicta-il/BEREL_3.0/',
  'https://huggingface.co/dicta-il/BEREL_3.0/tree/main',
  'https://huggingface.co/dicta-il/BEREL_3.0.git',
  'hf.co/dicta-il/BEREL_3.0?library=transformers#usage',
])('%j is a name', (typed) => {
  expect(tidyModelName(typed)).toBe('dicta-il/BEREL_3.0');
});

test.each(['https://example.org/makers/tiny', 'https://huggingface.co/makers/tiny/tree/v2'])(
  '%s is not taken for the main revision on the hub',
  (typed) => expect(isOwnerAndName(tidyModelName(typed))).toBe(false),
);

test.each([
  ['hub/models--dicta-il--BEREL_3.0/snapshots/abc', 'dicta-il/BEREL_3.0'],
  ['hub/models--bert-base-multilingual-cased/snapshots/abc', 'local/bert-base-multilingual-cased'],
  ['המודל שלי (2)', 'local/המודל-שלי-2'],
  ['...', 'local/model'],
])('a model from the folder %s is named %s', (folder, name) => {
  expect(nameAfterFolder(folder)).toBe(name);
});

test('an encoder classifies, refits and teaches under its name, and another revision gets new vectors', async () => {
  const id = 'Makers/Tiny.v1';
  const many = (sentenceOf) => Array.from({ length: 20 }, (_, n) => `${sentenceOf(n)}\n`).join('');
  const workspace = await Workspace.withGold({
    [ALLOWED_FILE]: many((n) => `ביום a${n} המנהל ‡אפשר‡ היום לצאת`),
    [POSSIBLE_FILE]: many((n) => `ביום p${n} אי ‡אפשר‡ היום לצאת`),
  });
  const caches = () => globSync('makers*/*.sqlite', { cwd: userPath('cache', 'vectors') });
  const context = { before: 'אי ', target: 'אפשר', after: '' };
  const encode = async () =>
    computeHere('encode', {
      model: id,
      fingerprint: await computeHere('fingerprint', id),
      contexts: [context],
    });
  expect(() => classify(workspace.corpus, { model: id }, ignore)).toThrow(`magiah models install ${id}`);

  await install({ id, from: tinyModel('unigram').folder }, ignore);
  expect(await classify(workspace.corpus, { model: id.toLowerCase() }, ignore)).toMatchObject({
    models: [id],
    votes: 40,
  });
  expect(await refit(workspace.corpus, 'אפשר', ignore)).toMatchObject({ models: [id] });
  await withModels(ignore, (run) => learnHomograph(workspace.corpus, run, 'אפשר'));
  expect(workspace.corpus.learning.listOutdated()).toEqual([]);
  const [[cache], vectors] = [caches(), await encode()];

  expect(await install({ id: id.toUpperCase(), from: tinyModel('byte-level').folder }, ignore)).toMatchObject(
    { id },
  );
  await refit(workspace.corpus, 'אפשר', ignore);
  expect(caches()).toEqual([expect.toSatisfy((name) => name !== cache)]);
  expect(await encode()).not.toEqual(vectors);

  uninstall(id.toLowerCase());
  expect([caches(), listModels().filter(({ installed }) => installed)]).toEqual([[], []]);
  expect(await refit(workspace.corpus, 'אפשר', ignore)).toMatchObject({ models: ['built-in'] });
  expect(() => uninstall(id)).toThrow('is not installed');
});

test('votes cast under another spelling of a name are refitted with that encoder', async () => {
  const workspace = await Workspace.withGold(GOLD);
  const from = tinyModel('unigram').folder;
  const votes = [[workspace.corpus.occurrences.load({ homograph: 'אפשר' })[0].key, { 1: 0.9, 2: 0.1 }]];
  storeModelVotes(workspace.corpus, 'אפשר', { source: CLASSIFIER, model: 'Makers/Tiny', votes }, ignore);
  expect(findClassifierModel(workspace.corpus, 'אפשר')).toBe('built-in');
  await install({ id: 'makers/tiny', from }, ignore);
  expect(findClassifierModel(workspace.corpus, 'אפשר')).toBe('makers/tiny');
});
