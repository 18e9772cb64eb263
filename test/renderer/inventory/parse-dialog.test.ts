import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { DocumentWorkspace } from '../../support/documents.ts';
import { openWorkspace, press } from '../support/corpus.ts';

const TREEBANK = `# sent_id = 1
# text = ילדה רצה
1\tילדה\tילדה\tNOUN\tNOUN\tGender=Masc|Number=Sing\t2\tnsubj\t_\t_
2\tרצה\tרץ\tVERB\tVERB\tGender=Fem|Number=Sing\t0\troot\t_\t_

`;

test('a token is parsed anew from its present parse, and a refusal keeps the dialog open', async () => {
  const { host, sent } = await openWorkspace(await DocumentWorkspace.withDocuments({ 'a.conllu': TREEBANK }));
  // Learning starts a thread, which this test does not need.
  host['review.learn'] = () => new Promise(() => {});
  await press('KeyR', 'Shift+KeyT', 'Equal');
  const [tag, features] = ['Part of speech', 'Features'].map((name) => screen.getByRole('textbox', { name }));
  expect(tag).toHaveFocus();
  expect(tag).toHaveValue('NOUN');

  fireEvent.change(tag, { target: { value: 'xyz' } });
  fireEvent.submit(tag.form);
  expect(await screen.findByRole('alert')).toHaveTextContent('xyz');

  fireEvent.change(tag, { target: { value: 'no' } });
  fireEvent.change(features, { target: { value: `${features.value}fem` } });
  fireEvent.submit(tag.form);
  await waitFor(() => expect(document.querySelector('.sentence mark')).toHaveTextContent('רצה'));
  expect(sent('review.decideTyped').at(-1).text).toBe('ילדה/ילדה/NOUN/Gender=Fem|Number=Sing');
});
