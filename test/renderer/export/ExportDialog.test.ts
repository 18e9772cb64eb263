import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { key, occurrences, openWindow } from '../support/window.tsx';

test.each([
  ['Plain sentences', 'sentences', 'work.txt'],
  ['YAP', 'yap', 'work.txt'],
  ['CoNLL-U', 'conllu', 'work.conllu'],
])('%s is offered under the one choice for parsers', async (name, format, path) => {
  const { host, bridge, sent } = await openWindow(occurrences(2));
  bridge.pickPaths = async ({ defaultPath }) => [defaultPath];
  host.export = () => ({ sentences: 2, path });
  key('KeyE', { ctrlKey: true });
  expect(screen.getAllByRole('radio')).toHaveLength(7);
  fireEvent.click(screen.getByRole('radio', { name: /^Input for a parser/ }));
  const formats = screen.getByRole('radiogroup', { name: 'The parser’s format' });
  fireEvent.click(within(formats).getByRole('radio', { name }));
  fireEvent.click(screen.getByRole('button', { name: /^Choose where/ }));
  await waitFor(() => expect(sent('export')).toEqual([{ format, path, overwrite: true }]));
});
