import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { setLanguage } from '../../src-main/i18n/say.ts';
import { toFailure } from '../../src-main/util/errors.ts';
import { scratchFolder } from '../support/files.ts';
import { Workspace } from '../support/workspace.ts';

export async function openWindow(path) {
  const api = new Api('window');
  onTestFinished(() => (setLanguage('en'), api.close()));
  await api.call('corpus.open', { path });
  return api;
}

/** A closed corpus of the usual gold folder, with its sentences' ids. */
export async function closedCorpus() {
  const workspace = await Workspace.withGold();
  const ids = workspace.views().map(({ id }) => id);
  workspace.corpus.close();
  return {
    path: workspace.corpus.path,
    folder: workspace.folder,
    ids,
    elsewhere: join(scratchFolder(), 'other.magiah'),
  };
}

/** A corpus, and the function that puts its present bytes back. */
export async function createRevertibleCorpus() {
  const corpus = await closedCorpus();
  const bytes = fs.readFileSync(corpus.path);
  return { ...corpus, goBack: () => fs.writeFileSync(corpus.path, bytes) };
}

export async function inWindow(path, work) {
  const api = await openWindow(path);
  const result = await work(api);
  await api.close();
  return result;
}

export const choose = (api, id) =>
  api.answer('review.decide', { ids: [id], decision: { kind: 'choose', reading: 2 } });

export function listDecidedIds(path) {
  const workspace = new Workspace(path);
  const ids = workspace.views().flatMap(({ id, decisions }) => (decisions.length > 0 ? [id] : []));
  workspace.corpus.close();
  return ids;
}

/** Ignores the paths in the message. */
export const isHebrew = (message) => !/[a-z]/i.test(message.replace(/\u2068?\/[^\u2069]*/g, ''));

/** What the user is told of some work that fails, in English. It is tried in Hebrew too. */
export async function captureMessage(work) {
  const failIn = async (language) => {
    setLanguage(language);
    try {
      await work();
    } catch (error) {
      return toFailure(error);
    } finally {
      setLanguage('en');
    }
    throw new Error('It did not fail.');
  };
  const [english, hebrew] = [await failIn('en'), await failIn('he')];
  expect(english).toMatchObject({ kind: 'user' });
  expect(hebrew.message).toSatisfy(isHebrew);
  return english.message;
}

/** Opens the corpus, and brings back what it lacks. */
export async function recoverInto(path, all = false) {
  const api = await openWindow(path);
  const report = await api.call('journal.recover', { all });
  await api.close();
  return report;
}
