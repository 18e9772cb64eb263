import { expect, it } from 'vitest';
import { fillTraits, setTraits } from '../../src-main/review/traits.ts';
import { run } from '../docs/shell.ts';
import { scratchFile } from '../support/files.ts';
import { ALLOWED, Workspace, EXPERT, POSSIBLE } from '../support/workspace.ts';
import { importOutput, outputFor } from './support.ts';

const traitsIn = (workspace) => workspace.corpus.inventory.listAnalyses('אפשר').map(({ traits }) => traits);

it('fills from a lexicon what all of a form’s entries say, where the expert has said nothing', async () => {
  const workspace = await Workspace.withGold();
  const rows = [`${ALLOWED}\t${ALLOWED}\tV;3;SG;PST;MASC`, `${ALLOWED}\t${ALLOWED}\tV;3;SG;PST;FEM`];
  const lexicon = scratchFile('verbs.tsv', [...rows, `${POSSIBLE}\t${POSSIBLE}\tADV`].join('\n'));
  setTraits(workspace.corpus, EXPERT, 'אפשר', 2, { partsOfSpeech: ['AUX'] });
  expect(fillTraits(workspace.corpus, EXPERT, [lexicon], undefined)).toBe(1);
  expect(traitsIn(workspace)).toMatchObject([
    { lemmas: [ALLOWED], partsOfSpeech: ['VERB'], features: ['Number=Sing', 'Person=3', 'Tense=Past'] },
    { lemmas: [], partsOfSpeech: ['AUX'] },
  ]);
  workspace.undo();
  expect(traitsIn(workspace)[0].partsOfSpeech).toEqual([]);
});

it('does not give a noun of action the lemma of its verb', async () => {
  const noun = 'הַפָּלָה'.normalize();
  const workspace = await Workspace.withGold({ [`הפלה/${noun}.txt`]: 'זו ‡הפלה‡ של הממשלה\n' });
  fillTraits(workspace.corpus, EXPERT, [scratchFile('verbs.tsv', `הִפִּיל\t${noun}\tV.MSDR\n`)], 'הפלה');
  expect(workspace.corpus.inventory.listAnalyses('הפלה')[0].traits.lemmas).toEqual([noun]);
});

it('refuses traits that no parse could have, and a lexicon with no points', async () => {
  const { corpus } = await Workspace.withGold();
  const give = (traits) => () => setTraits(corpus, EXPERT, 'אפשר', 1, traits);
  expect(give({ partsOfSpeech: ['NUON'] })).toThrow(/no part of speech/);
  expect(give({ features: ['feminine'] })).toThrow(/no feature/);
  expect(give({ partsOfSpeech: ['שם עצם', 'NNT'], features: ['gen=F', 'Person[psor]=1,3'] })).not.toThrow();
  const plain = scratchFile('plain.tsv', 'אפשר\tאפשר\tV;PST\n');
  expect(() => fillTraits(corpus, EXPERT, [plain], undefined)).toThrow(/no pointed forms/);
});

it('warns of a score with unmapped parses, until a trait from the command line maps them', async () => {
  const workspace = await Workspace.withGold();
  const [verb, modal, adverb] = ['אפשר/אפשר/VERB/Tense=Past', 'אפשר/אפשר/AUX', 'אפשר/אפשרי/ADV'];
  await importOutput(
    workspace,
    outputFor({ a1: verb, a2: verb, a3: verb, p1: modal, p2: adverb, p3: adverb }),
  );
  const magiah = (command, args = '') => run(`magiah ${command} '${workspace.corpus.path}' ${args}`);
  expect(JSON.parse(await magiah('evaluate', '--json'))).toMatchObject({ macroF1: 0.75, unmapped: 2 });
  expect(await magiah('evaluate')).toMatch(/not fully mapped[^]*not yet the score of udpipe: on 2 of the 6/);

  expect(await magiah('traits', `${POSSIBLE} --pos AUX,ADV`)).toContain(`${POSSIBLE}: AUX,ADV`);
  expect(await magiah('evaluate')).not.toMatch(/mapped|no vote/);
});
