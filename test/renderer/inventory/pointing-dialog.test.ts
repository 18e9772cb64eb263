import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { DocumentWorkspace } from '../../support/documents.ts';
import { openWorkspace, press } from '../support/corpus.ts';

test('a word is repointed from its present pointing, and a refusal keeps the dialog open', async () => {
  const workspace = await DocumentWorkspace.withDocuments({ 'a.txt': 'סַפֶר טוֹב.\n' });
  const { host, sent } = await openWorkspace(workspace);
  // Learning starts a thread, which this test does not need.
  host['review.learn'] = () => new Promise(() => {});
  await press('KeyR', 'Shift+KeyT', 'Equal');
  const box = screen.getByLabelText(/^Pointed form/);
  expect(box).toHaveValue('סַפֶר');

  await press('Digit4');
  const typed = box.value;
  fireEvent.change(box, { target: { value: 'סֵפֶל' } });
  fireEvent.submit(box.form);
  expect(await screen.findByRole('alert')).toHaveTextContent('not its letters');

  fireEvent.change(box, { target: { value: typed } });
  fireEvent.submit(box.form);
  await waitFor(() => expect(document.querySelector('.sentence mark')).toHaveTextContent('טוֹב'));
  expect(sent('review.decideTyped').at(-1).text).toBe('סֵפֶר');
});
