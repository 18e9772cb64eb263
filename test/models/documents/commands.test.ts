import { range } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { classify, diacritize, refit, runInstalledModels } from '../../../src-main/models/commands.ts';
import { explainVote } from '../../../src-main/models/explain.ts';
import { decideTyped } from '../../../src-main/review/typed-analysis.ts';
import { Cancelled } from '../../../src-main/util/errors.ts';
import { DocumentWorkspace } from '../../support/documents.ts';
import { EXPERT, quietly } from '../../support/workspace.ts';

const [WITH, PEOPLE] = ['עִם', 'עַם'];
const TEXT = [
  ...range(12).map((n) => `הַיֶּלֶד הָלַךְ ${WITH} אִמּוֹ ${n} פְּעָמִים.`),
  ...range(12).map((n) => `זֶה ${PEOPLE} גָּדוֹל בֶּן ${n} שָׁנִים.`),
  `הַיֶּלֶד הָלַךְ ${PEOPLE} אִמּוֹ הַבַּיְתָה.`,
  'הַיֶּלֶד הָלַךְ עם אִמּוֹ לַגַּן.',
  'הוּא סָפַר אֶת דַּפֵּי אוֹתוֹ סֵפֶר.',
].join('\n');
const pointedText = () => DocumentWorkspace.withDocuments({ 'story.txt': TEXT });

const voteOf = ({ votes }, name) => votes.find(({ source }) => source.name === name);
const countKeptVotes = ({ corpus }, name) =>
  [...corpus.votes.loadHistory({ homograph: 'עם' }).values()]
    .flat()
    .filter(({ source }) => source.name === name).length;

describe('the models in pointed text', () => {
  it('vote where a spelling has a choice, object to a wrong pointing and a bare word, and change no label', async () => {
    const workspace = await pointedText();
    const labels = workspace.views().map(({ label }) => label);
    const report = await runInstalledModels(workspace.corpus, undefined, quietly);
    expect(report).toEqual({ models: ['pooled', 'built-in'], homographs: 2, votes: 56, skipped: [] });
    expect(workspace.views().map(({ label }) => label)).toEqual(labels);
    expect(workspace.words('הלך').flatMap(({ votes }) => votes)).toHaveLength(14);

    const [wrong, bare] = workspace.words('עם').slice(-2);
    for (const word of [wrong, bare])
      for (const name of ['classifier', 'diacritizer'])
        expect(workspace.nameOf(word, voteOf(word, name).answer)).toBe(WITH);
    expect(
      workspace
        .queue({ limit: 2 })
        .map(({ id }) => id)
        .sort(),
    ).toEqual([wrong.id, bare.id].sort());
    // No other word is bare, so that analysis has its pseudo-count alone.
    expect(voteOf(bare, 'diacritizer').probabilities[bare.label]).toBeLessThan(0.06);
    for (const probability of Object.values(voteOf(wrong, 'classifier').probabilities))
      expect(probability).toBe(Number(probability.toPrecision(2)));
  });

  it('replace the earlier run, learn from decisions, and remember the answers that were first', async () => {
    const workspace = await pointedText();
    const { corpus } = workspace;
    await classify(corpus, {}, quietly);
    const answers = new Map(
      corpus.firstVotes
        .load({ homograph: 'עם' })
        .entries()
        .map(([key, { answer }]) => [key, answer]),
    );
    const [first, ...others] = workspace.words('עם');
    const neighbour = voteOf(workspace.words('ספר')[0], 'classifier');
    for (const word of others.slice(0, 11)) workspace.correct(word, PEOPLE);

    expect(await classify(corpus, { homograph: 'עם' }, quietly)).toMatchObject({ homographs: 1, votes: 26 });
    expect(countKeptVotes(workspace, 'classifier')).toBe(26);
    expect(voteOf(workspace.words('ספר')[0], 'classifier')).toEqual(neighbour);
    expect(workspace.nameOf(first, voteOf(workspace.words('עם')[0], 'classifier').answer)).toBe(PEOPLE);
    for (const [key, { answer }] of corpus.firstVotes.load({ homograph: 'עם' }))
      expect(answer).toBe(answers.get(key));
  });

  it.each(['diacritizing', 'storing'])('leave nothing when cancelled while %s', async (when) => {
    const workspace = await pointedText();
    const cancel = (stage) => {
      if (stage === when) throw new Cancelled('Cancelled.');
    };
    await expect(diacritize(workspace.corpus, {}, cancel)).rejects.toThrow(Cancelled);
    expect(countKeptVotes(workspace, 'diacritizer')).toBe(0);
  });

  it('name only a word that was asked for as skipped, and refuse what is done homograph by homograph', async () => {
    const workspace = await pointedText();
    const { corpus } = workspace;
    expect(await diacritize(corpus, { homograph: 'הלך' }, quietly)).toMatchObject({
      votes: 0,
      skipped: ['הלך'],
    });
    await expect(diacritize(corpus, { homograph: 'חתול' }, quietly)).rejects.toThrow('has no homograph');
    for (const model of ['lexical', 'bilstm-both', 'makers/encoder'])
      expect(() => classify(corpus, { model }, quietly)).toThrow('Classify with the default model');
    expect(() => explainVote(corpus, workspace.words('עם')[0].id, quietly)).toThrow('cannot show what drove');
    expect(await refit(corpus, 'עם', quietly)).toBeNull();
  });
});

describe('the models in a treebank', () => {
  const sentence = (n, partOfSpeech, relation) =>
    [
      `# sent_id = ${n}`,
      `1\tספר\tספר\t${partOfSpeech}\t_\t_\t${relation === 'root' ? 0 : 2}\t${relation}\t_\t_`,
      `2\t${n}\t${n}\tNUM\t_\t_\t${relation === 'root' ? '1\tobj' : '0\troot'}\t_\t_`,
      '\n',
    ].join('\n');

  it('find the parse that does not fit its relation, with no diacritizer', async () => {
    const sentences = range(30).map((n) =>
      n % 2 ? sentence(n, 'VERB', 'root') : sentence(n, 'NOUN', 'nsubj'),
    );
    const workspace = await DocumentWorkspace.withDocuments({
      'tree.conllu': [...sentences, sentence(99, 'VERB', 'nsubj')].join(''),
    });
    expect(await runInstalledModels(workspace.corpus, undefined, quietly)).toMatchObject({
      models: ['pooled', 'parse check'],
      homographs: 32,
      votes: 62,
    });
    expect(workspace.queue({ limit: 1 })[0].place.sentId).toBe('99');
    expect(() => diacritize(workspace.corpus, {}, quietly)).toThrow('a diacritizer cannot vote');
  });

  it("doubt a spelling's only parse where it does not fit, and remember that once it is corrected", async () => {
    const nouns = [...'אבגדה'].flatMap((a) =>
      [...'זחטסקר'].flatMap((b) => [...'לשתד'].map((c) => a + b + c)),
    );
    const withNoun = (form, number, n) =>
      `# sent_id = ${n}\n1\t${form}\t${form}\tNOUN\t_\tNumber=${number}\t0\troot\t_\t_\n` +
      `2\t${n}\t${n}\tNUM\t_\t_\t1\t${form.endsWith('ים') ? 'nummod' : 'dep'}\t_\t_\n\n`;
    const sentences = nouns.flatMap((noun, n) => [
      withNoun(noun, 'Sing', 2 * n),
      withNoun(`${noun}ים`, 'Plur', 2 * n + 1),
    ]);
    const workspace = await DocumentWorkspace.withDocuments({
      'tree.conllu': [...sentences, withNoun('גמלים', 'Sing', 999)].join(''),
    });
    await classify(workspace.corpus, {}, quietly);
    const [first, second] = workspace.queue({ limit: 2 });
    expect(first).toMatchObject({ homograph: 'גמלים', label: 1 });
    expect(voteOf(first, 'parse check').answer).toBe('other');
    expect(voteOf(second, 'parse check').answer).toBe(1);
    expect(first.risk).toBeGreaterThan(3 * second.risk);

    decideTyped(workspace.corpus, EXPERT, first.id, 'גמלים/גמל/NOUN/Number=Plur');
    await classify(workspace.corpus, {}, quietly);
    expect(voteOf(workspace.words('גמלים')[0], 'parse check').answer).toBe('other');
  });
});
