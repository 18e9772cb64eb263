import { expect, it } from 'vitest';
import { fillTraits, giveTraits } from '../../src-main/review/traits.ts';
import { run } from '../docs/shell.ts';
import { ALLOWED, Desk, EXPERT, POSSIBLE } from '../support/workspace.ts';
import { scratchFile } from '../support/files.ts';
import { importOutput, outputFor } from './support.ts';

const traitsIn = (desk) => desk.corpus.inventory.analysesOf('אפשר').map(({ traits }) => traits);

it('fills from a lexicon what all of a form’s entries say, where the expert has said nothing', () => {
  const desk = Desk.withGold();
  const rows = [`${ALLOWED}\t${ALLOWED}\tV;3;SG;PST;MASC`, `${ALLOWED}\t${ALLOWED}\tV;3;SG;PST;FEM`];
  const lexicon = scratchFile('verbs.tsv', [...rows, `${POSSIBLE}\t${POSSIBLE}\tADV`].join('\n'));
  giveTraits(desk.corpus, EXPERT, 'אפשר', 2, { partsOfSpeech: ['AUX'] });
  expect(fillTraits(desk.corpus, EXPERT, [lexicon], undefined)).toBe(1);
  expect(traitsIn(desk)).toMatchObject([
    { lemmas: [ALLOWED], partsOfSpeech: ['VERB'], features: ['Number=Sing', 'Person=3', 'Tense=Past'] },
    { lemmas: [], partsOfSpeech: ['AUX'] },
  ]);
  desk.undo();
  expect(traitsIn(desk)[0].partsOfSpeech).toEqual([]);
});

it('does not give a noun of action the lemma of its verb', () => {
  const noun = 'הַפָּלָה'.normalize();
  const desk = Desk.withGold({ [`הפלה/${noun}.txt`]: 'זו ‡הפלה‡ של הממשלה\n' });
  fillTraits(desk.corpus, EXPERT, [scratchFile('verbs.tsv', `הִפִּיל\t${noun}\tV.MSDR\n`)], 'הפלה');
  expect(desk.corpus.inventory.analysesOf('הפלה')[0].traits.lemmas).toEqual([noun]);
});

it('refuses traits that no parse could have, and a lexicon with no points', () => {
  const { corpus } = Desk.withGold();
  const give = (traits) => () => giveTraits(corpus, EXPERT, 'אפשר', 1, traits);
  expect(give({ partsOfSpeech: ['NUON'] })).toThrow(/no part of speech/);
  expect(give({ features: ['feminine'] })).toThrow(/no feature/);
  expect(give({ partsOfSpeech: ['שם עצם', 'NNT'], features: ['gen=F', 'Person[psor]=1,3'] })).not.toThrow();
  const plain = scratchFile('plain.tsv', 'אפשר\tאפשר\tV;PST\n');
  expect(() => fillTraits(corpus, EXPERT, [plain], undefined)).toThrow(/no pointed forms/);
});

it('warns of a score with unmapped parses, until a trait from the command line maps them', async () => {
  const desk = Desk.withGold();
  const [verb, modal, adverb] = ['אפשר/אפשר/VERB/Tense=Past', 'אפשר/אפשר/AUX', 'אפשר/אפשרי/ADV'];
  importOutput(desk, outputFor({ a1: verb, a2: verb, a3: verb, p1: modal, p2: adverb, p3: adverb }));
  const magiah = (command, args = '') => run(`magiah ${command} '${desk.corpus.path}' ${args}`);
  expect(JSON.parse(await magiah('evaluate', '--json'))).toMatchObject({ macroF1: 0.75, unmapped: 2 });
  expect(await magiah('evaluate')).toMatch(/not fully mapped[^]*not yet the score of udpipe: on 2 of the 6/);

  expect(await magiah('traits', `${POSSIBLE} --pos AUX,ADV`)).toContain(`${POSSIBLE}: AUX,ADV`);
  expect(await magiah('evaluate')).not.toMatch(/mapped|no vote/);
});
