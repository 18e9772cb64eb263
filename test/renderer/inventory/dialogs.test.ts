import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { POSSIBLE } from '../../support/workspace.ts';
import { openCorpus, press, untilMainSays } from '../support/corpus.ts';

const submit = (name) => fireEvent.submit(screen.getByRole('dialog', { name }).querySelector('form'));
const untilClosed = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

test('a run of "other" becomes a new analysis, and a refusal keeps what was typed', async () => {
  const { count } = await openCorpus();
  await press('KeyC', 'Digit0', 'Digit0', 'KeyI');
  fireEvent.click(await screen.findByText(/make a new analysis/));
  await press('Equal');
  fireEvent.change(screen.getByLabelText(/^Gloss/), { target: { value: 'I will thaw' } });
  submit('New analysis');
  expect(await screen.findByRole('alert')).toHaveTextContent('not a pointed form');

  await press('Digit1', 'Digit8', 'Digit0', 'Digit5');
  submit('New analysis');
  await untilClosed();
  await untilMainSays('I will thaw');
  expect(await count({ homograph: 'אפשר', label: 3 })).toBe(2);
  await press('Mod+KeyZ');
  await untilMainSays('2 sentences are labelled “other”');
});

test('a merge, and its undo from the concordance, bring every line up to date', async () => {
  await openCorpus();
  const labels = () =>
    new Set([...document.querySelectorAll('.lines .line-label')].map((label) => label.textContent));
  await press('KeyI');
  fireEvent.click((await screen.findAllByText('Merge'))[0]);
  submit(/^Merge/);
  await untilClosed();
  await press('KeyC');
  expect([...labels()]).toEqual([POSSIBLE]);
  await press('Mod+KeyZ');
  await waitFor(() => expect(labels().size).toBe(2));
});

test('a typo is fixed and the target moved with no mark typed', async () => {
  const { sent } = await openCorpus();
  await press('KeyR', 'Shift+KeyE');
  fireEvent.change(screen.getByRole('textbox'), { target: { value: 'אי אפשר\nלדעת שאפשר' } });
  fireEvent.click(screen.getAllByRole('radio')[1]);
  submit(/^Fix the text/);
  await untilClosed();
  expect(sent('review.rewrite')[0].text).toBe('אי אפשר לדעת ש‡אפשר‡');
  expect(document.querySelector('.sentence-pane')).toHaveTextContent('לדעת שאפשר');
});

test("an analysis's traits are typed as people write them, and shown on its card", async () => {
  const { sent } = await openCorpus();
  await press('KeyI');
  fireEvent.click((await screen.findAllByText('Edit'))[0]);
  const type = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });
  type('Features', 'Gender=Fem,Masc|Tense=Past, Person=3');
  type('Telltale spellings', ' איפשר, ');
  submit('Edit the analysis');
  await untilClosed();
  expect(sent('inventory.edit')[0].description.traits).toEqual({
    lemmas: [],
    partsOfSpeech: [],
    features: ['Gender=Fem,Masc', 'Tense=Past', 'Person=3'],
    segments: [],
    telltales: ['איפשר'],
  });
  await untilMainSays('איפשר');
});
