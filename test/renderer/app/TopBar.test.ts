import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { refresh } from '../../../src-renderer/state/queue.ts';
import { scratchFile } from '../../support/files.ts';
import { POSSIBLE } from '../../support/workspace.ts';
import { goldWith, openCorpus, press, untilMainSays } from '../support/corpus.ts';
import { occurrences, openWindow } from '../support/window.tsx';

const textsOf = (elements) => elements.map(({ textContent }) => textContent.trim());
const listTabs = () =>
  textsOf(within(screen.getByRole('navigation', { name: 'Screens' })).getAllByRole('button'));

function listMenu() {
  fireEvent.click(screen.getByRole('button', { name: 'More' }));
  const items = textsOf(screen.getAllByRole('menuitem').map((item) => item.firstChild));
  fireEvent.keyDown(screen.getByRole('menu'), { key: 'Escape' });
  return items;
}

async function runFromPalette(title) {
  await press('Mod+KeyK');
  fireEvent.click(screen.getByRole('option', { name: new RegExp(`^${title}`) }));
}

test('a set that came whole leaves Build, Taggers and Parsers to the palette, where they still open', async () => {
  await openCorpus();
  const tabs = ['Review', 'Overview', 'Concordance', 'Classifier errors', 'When to stop', 'Analyses'];
  expect(listTabs()).toEqual([...tabs, 'More']);
  const menu = listMenu();
  expect(menu).toContain('History');
  for (const title of ['Taggers', 'Parsers', 'Analyses']) expect(menu).not.toContain(title);

  await runFromPalette('Build');
  await untilMainSays('From raw text to a published set');
  expect(listTabs()).toEqual([...tabs, 'Build', 'More']);
  for (const title of ['Taggers', 'Parsers']) {
    await runFromPalette(title);
    await screen.findByRole('button', { name: /^Import\s*Ctrl/ });
    expect(listTabs()).toEqual([...tabs, title]);
  }
});

test('Taggers comes with a tagger’s votes, and Parsers with parses that are not mapped yet', async () => {
  const { api } = await openCorpus(goldWith(), { votes: [['t1', 'A', POSSIBLE]] });
  expect(listMenu()).toContain('Taggers');
  const words = ['אי', 'אפשר', 'לעבוד', 'p0', '.'];
  const rows = words.map((word, index) => `${index + 1}\t${word}\t${word}\tX\t_\t_\t0\troot\t_\t_\n`);
  const path = scratchFile('udpipe.conllu', `# text = אי אפשר לעבוד p0.\n${rows.join('')}\n`);
  await api.call('import', { paths: [path], as: 'parser' });
  await act(refresh);
  expect(listMenu()).toContain('Parsers');
});

test('Build comes with a sample of raw text', async () => {
  const { api } = await openCorpus();
  const paths = [scratchFile('raw.txt', 'היום אי אפשר לנסוע אל העיר הגדולה.\n')];
  await api.call('mining.sample', { homographs: ['אפשר'], paths, size: 1 });
  await act(refresh);
  expect(listTabs()).toContain('Build');
});

test('an empty corpus offers only what it can do, which includes building a set', async () => {
  await openWindow([]);
  expect(listTabs()).toEqual(['Review', 'Build', 'More']);
  expect(listMenu()).toEqual(['Models', 'Imports and tagger names', 'Other copies', 'Backups', 'Import']);
  fireEvent.click(screen.getByRole('button', { name: 'Build' }));
  expect(document.querySelector('[data-screen=words]')).not.toBeNull();
});

test.each([
  ['en', 'Run models'],
  ['he', 'הרצת המודלים'],
])('in %s, the button that runs the models says so', async (language, name) => {
  const { host, sent } = await openWindow(occurrences(2), { language });
  host.check = () => ({ votes: 2, skipped: [] });
  await act(async () =>
    fireEvent.click(within(document.querySelector('.top-bar')).getByRole('button', { name })),
  );
  await expect.poll(() => sent('check')).toHaveLength(1);
});
