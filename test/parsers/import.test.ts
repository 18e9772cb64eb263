import { expect, it, onTestFinished } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { loadParserOverview, listParses } from '../../src-main/parsers/listing.ts';
import { listImports, withdrawImport } from '../../src-main/replication/withdraw-import.ts';
import { editAnalysis, mergeAnalysis } from '../../src-main/review/inventory.ts';
import { mapParses } from '../../src-main/review/mappings.ts';
import { updateParserVotes } from '../../src-main/review/reassess.ts';
import { scratchFile } from '../support/files.ts';
import { ALLOWED, Workspace, EXPERT, POSSIBLE, quietly } from '../support/workspace.ts';
import { importOutput, MODAL, outputFor, VERB } from './support.ts';

const OUTPUT = outputFor({ a1: VERB, a2: VERB, a3: MODAL, p1: MODAL, p2: MODAL, stranger: VERB });
const listed = (workspace) => listParses(workspace.corpus, 'אפשר', 3);
const answers = (workspace, name = 'udpipe') =>
  workspace.views().map(({ votes }) => votes.find(({ source }) => source.name === name)?.answer);

function map(workspace, partOfSpeech, reading) {
  const { id } = listed(workspace).parses.find((parse) => parse.partOfSpeech === partOfSpeech);
  mapParses(workspace.corpus, EXPERT, [{ parse: id, reading }]);
  updateParserVotes(workspace.corpus, quietly);
}

it('lists the distinct parses with their labels, and maps none by them', async () => {
  const workspace = await Workspace.withGold();
  const { warnings } = await importOutput(workspace, OUTPUT);
  expect(workspace.stats()).toMatchObject({ occurrences: 6, votes: { gold: 6 } });
  expect(answers(workspace).filter(Boolean)).toEqual([]);
  expect(warnings.map((warning) => warning.match(/\d+/g))).toEqual([['5', '2'], ['1'], ['1']]);
  expect(listed(workspace)).toMatchObject({
    parses: [
      {
        name: 'אפשר אפשרי AUX _',
        count: 3,
        reading: null,
        labels: [
          { label: 2, count: 2 },
          { label: 1, count: 1 },
        ],
      },
      { count: 2, reading: null, fits: [1, 2], labels: [{ label: 1, count: 2 }] },
    ],
    unaligned: [
      { source: 'udpipe', reason: 'absent', count: 1, examples: [{ id: workspace.view('p3').id }] },
    ],
  });
  expect(loadParserOverview(workspace.corpus)).toMatchObject({
    parsers: [
      { voted: 0, waiting: 5, unaligned: 1, strays: [{ line: 42, text: 'משפט stranger שבו אפשר לעבוד .' }] },
    ],
    homographs: [{ homograph: 'אפשר', waiting: 2 }],
  });
});

it('turns a mapping into votes and disputes, keeps it for other parsers, and lets it change', async () => {
  const workspace = await Workspace.withGold();
  await importOutput(workspace, OUTPUT);
  map(workspace, 'AUX', 2);
  map(workspace, 'VERB', 1);
  expect(answers(workspace)).toEqual([1, 1, 2, 2, 2, undefined]);
  expect(workspace.queue({ only: 'disputed' })).toMatchObject([{ id: workspace.view('a3').id, label: 1 }]);

  workspace.restart();
  expect((await importOutput(workspace, OUTPUT)).votes).toBe(0);
  expect((await importOutput(workspace, outputFor({ p3: VERB }), { source: 'stanza' })).votes).toBe(1);
  map(workspace, 'VERB', 'other');
  map(workspace, 'AUX', null);
  expect(answers(workspace)).toEqual(['other', 'other', undefined, undefined, undefined, undefined]);
  expect(answers(workspace, 'stanza').at(-1)).toBe('other');
});

it('lets a later output supersede the earlier one, sentence by sentence', async () => {
  const workspace = await Workspace.withGold();
  await importOutput(workspace, OUTPUT);
  map(workspace, 'VERB', 1);
  await importOutput(workspace, outputFor({ a1: 'אפשר/אפשר/NOUN', a3: VERB }));
  expect(answers(workspace).slice(0, 3)).toEqual([undefined, 1, 1]);
});

it('withdraws with an import the votes that were mapped from it later, and restores them', async () => {
  const workspace = await Workspace.withGold();
  await importOutput(workspace, OUTPUT);
  map(workspace, 'VERB', 1);
  const [{ id }] = listImports(workspace.corpus);
  const votesAfter = (restore) => {
    withdrawImport(workspace.corpus, EXPERT, { id, restore }, quietly);
    return [workspace.stats().votes.udpipe, listed(workspace).parses.length];
  };
  expect(votesAfter(false)).toEqual([undefined, 0]);
  expect(votesAfter(true)).toEqual([2, 2]);
});

it('takes a file for a parser’s output by its extension, unless told otherwise', async () => {
  const workspace = await Workspace.withGold();
  const path = scratchFile('udpipe.CONLLU', OUTPUT);
  await expect(workspace.import(path, { as: 'tagger' })).rejects.toThrow();
  expect((await workspace.import(path)).sources).toEqual(['udpipe']);
  expect(listed(workspace).parses).toHaveLength(2);
});

it('keeps nothing of an import that fails', async () => {
  const workspace = await Workspace.withGold();
  const paths = [scratchFile('good.conllu', OUTPUT), scratchFile('bad.conllu', `${OUTPUT}1\tx\n`)];
  await expect(workspace.import(paths, { as: 'parser' })).rejects.toThrow(/bad.conllu, line 49/);
  const cancel = (stage) => expect(stage).not.toBe('assessing');
  await expect(workspace.import(paths[0], { as: 'parser' }, cancel)).rejects.toThrow();
  await expect(importOutput(workspace, outputFor({ stranger: VERB }))).rejects.toThrow(
    /none of the corpus's sentences/,
  );
  await expect(importOutput(workspace, OUTPUT, { source: 'gold' })).rejects.toThrow(
    /belongs to a gold source/,
  );
  expect(loadParserOverview(workspace.corpus)).toMatchObject({ parsers: [], homographs: [] });
  expect(() => mapParses(workspace.corpus, EXPERT, [{ parse: 99, reading: 1 }])).toThrow(/no parse 99/);
});

it('follows edits of the traits, merges, and their undoing', async () => {
  const workspace = await Workspace.withGold();
  await importOutput(workspace, OUTPUT);
  const described = (pointed, tag) => ({
    pointed,
    gloss: null,
    naturalShare: null,
    traits: { partsOfSpeech: [tag] },
  });
  editAnalysis(workspace.corpus, EXPERT, 'אפשר', 1, described(ALLOWED, 'VERB'));
  const api = new Api('command line');
  onTestFinished(() => api.close());
  await api.call('corpus.open', { path: workspace.corpus.path });
  const change = await api.call('inventory.edit', {
    homograph: 'אפשר',
    digit: 2,
    description: described(POSSIBLE, 'AUX'),
  });
  expect(answers(workspace)).toEqual([1, 1, 2, 2, 2, undefined]);
  expect(change).toMatchObject({ affectsHomograph: true, homographs: [{ progress: { disputed: 1 } }] });

  map(workspace, 'AUX', 2);
  mergeAnalysis(workspace.corpus, EXPERT, 'אפשר', 2, 1);
  updateParserVotes(workspace.corpus, quietly);
  expect(answers(workspace)).toEqual([1, 1, 1, 1, 1, undefined]);
  workspace.undo();
  updateParserVotes(workspace.corpus, quietly);
  expect(answers(workspace)).toEqual([1, 1, 2, 2, 2, undefined]);
});
