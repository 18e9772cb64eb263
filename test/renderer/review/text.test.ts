import { cleanup, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { useReview } from '../../../src-renderer/state/review.ts';
import { DocumentWorkspace } from '../../support/documents.ts';
import { writeTree } from '../../support/files.ts';
import { openWorkspace, press } from '../support/corpus.ts';
import { flushRequests, key, openWindowOn } from '../support/window.tsx';

const FILES = {
  'a.txt': 'דָּן קָרָא סַפָּר יָפֶה.\nרוּת קָנְתָה סֵפֶר.\n',
  'b.txt': 'גַּד כָּתַב סֵפֶר.\n',
};

async function openText(files = FILES) {
  const workspace = await DocumentWorkspace.withDocuments(files);
  const window = await openWorkspace(workspace);
  // Learning starts a thread, which these tests do not need.
  window.host['review.learn'] = () => new Promise(() => {});
  return { ...window, folder: workspace.folder };
}

const textOf = (selector) => document.querySelector(selector)?.textContent.normalize();
const expectWord = (word) => waitFor(() => expect(textOf('.sentence mark')).toBe(word.normalize()));

test('a correction shows at once in the next word’s sentence, and reading resumes where it stopped', async () => {
  const { host, hold } = await openText();
  await press('KeyR', 'Shift+KeyT', 'KeyJ', 'KeyJ');
  await expectWord('סַפָּר');
  expect(textOf('.word-place')).toBe('a.txt · line 1');
  expect(textOf('.neighbour:last-child')).toBe('רוּת קָנְתָה סֵפֶר.'.normalize());

  const release = hold('review.decide');
  key('Digit1');
  expect(textOf('.sentence')).toBe('דָּן קָרָא סֵפֶר יָפֶה.'.normalize());
  release();
  await press('KeyJ');
  expect(textOf('.neighbour [data-corrected]')).toBe('סֵפֶר');

  await press('Shift+KeyR', 'KeyJ', 'Shift+KeyT');
  await expectWord('רוּת');
  cleanup();
  await openWindowOn(host);
  await expectWord('רוּת');
  await press('KeyJ');
  await expectWord('קָנְתָה');
});

test('Space confirms the rest of a sentence as one step of undo, and a file can be chosen', async () => {
  const { count } = await openText({ ...FILES, 'a.txt': 'דָּן קָרָא הֵיטֵב.\nרוּת שָׁרָה.\n' });
  await press('KeyR', 'Shift+KeyT', 'Space');
  await expectWord('רוּת');
  expect(await count({ states: ['decided'] })).toBe(3);
  await press('Mod+KeyZ');
  await expectWord('דָּן');

  await press('Shift+KeyO');
  fireEvent.click(await screen.findByRole('option', { name: /b\.txt/ }, { timeout: 10_000 }));
  await expectWord('גַּד');
});

test('a word beside the cursor can be visited, and the queue goes on from where it was', async () => {
  await openText();
  await press('KeyR', 'Shift+KeyT', 'KeyJ', 'KeyJ', 'Shift+KeyA');
  await expectWord('סַפָּר');
  await press('BracketRight', 'BracketRight');
  await expectWord('דָּן');
  await press('Enter');
  await expectWord('סַפָּר');
  fireEvent.pointerMove(document.querySelector('.neighbour:last-child'));
  fireEvent.pointerUp(within(document.querySelector('.sentence-pane')).getByText('רוּת'));
  await expectWord('רוּת');
  expect(useReview.getState().loaded.map(({ homograph }) => homograph)).toEqual([
    'דן',
    'רות',
    'ספר',
    'ספר',
    'ספר',
  ]);
});

test('of many analyses the label and the commonest have cards, and any other is chosen from the list', async () => {
  const vowels = [...'\u05B4\u05B5\u05B6\u05B7'];
  const forms = vowels.flatMap((first) => vowels.slice(1).map((second) => `ס${first}פ${second}ר`));
  const { sent } = await openText({ 'a.txt': `${forms.toReversed().join(' ')}.\n` });
  await press('KeyR', 'Shift+KeyT', ...Array.from({ length: 10 }, () => 'KeyJ'));
  const cards = [...document.querySelectorAll('.card')].map((card) => card.dataset.reading);
  expect(cards).toEqual(expect.arrayContaining(['1', '2', '11']));
  expect(cards).toHaveLength(4);

  await press('Minus');
  fireEvent.click(await screen.findByRole('option', { name: /^12/ }));
  await flushRequests();
  expect(sent('review.decide')).toMatchObject([{ decision: { kind: 'choose', reading: 12 } }]);
});

test('a spelling is found by typing, and what has no meaning for a text is not offered', async () => {
  await openText();
  await press('Shift+KeyW');
  expect(screen.getByRole('searchbox', { name: 'Find a spelling' })).toHaveFocus();
  fireEvent.change(document.activeElement, { target: { value: 'כת' } });
  key('Enter', { key: 'Enter' });
  await expectWord('כָּתַב');

  await press('Shift+KeyE');
  expect(screen.queryByRole('dialog')).toBeNull();
  await press('KeyB');
  expect(screen.getByRole('listitem', { current: 'step' })).toHaveTextContent('Run the models');
  await press('KeyO');
  expect(screen.getByText('spellings').closest('div')).toHaveTextContent('8');
});

test('a deleted sentence is one line of a sync’s preview, and its corrected word is not promised back', async () => {
  const { folder } = await openText();
  await press('KeyR', 'Shift+KeyT', 'KeyJ', 'KeyJ');
  await expectWord('סַפָּר');
  await press('Digit1');
  writeTree({ 'a.txt': 'רוּת קָנְתָה סֵפֶר.\n' }, folder);
  await press('Mod+KeyS');
  expect(await screen.findByText('4 words deleted', {}, { timeout: 20_000 })).toBeVisible();
  fireEvent.click(screen.getByRole('button', { name: 'Sync Enter' }));
  await waitFor(() => expect(textOf('.explanation')).toContain('stays deleted'), { timeout: 20_000 });
});
