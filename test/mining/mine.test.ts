import { expect, test } from 'vitest';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { listMatchedSentences } from '../../src-main/mining/origins.ts';
import { findSelectionBias } from '../../src-main/mining/selection-bias.ts';
import { loadMiningStatus } from '../../src-main/mining/status.ts';
import { decide } from '../../src-main/review/decisions.ts';
import { Cancelled } from '../../src-main/util/errors.ts';
import { scratchFile } from '../support/files.ts';
import { ALLOWED, ALLOWED_FILE, Workspace, EXPERT, POSSIBLE, POSSIBLE_FILE } from '../support/workspace.ts';
import { commonSentences, naturalText, RARE, run, TELLTALES } from './support.ts';

const homograph = 'אפשר';
const marked = (sentence) => sentence.replace(/אי?פשר/, '‡אפשר‡');
const mine = (workspace, options = {}, report?) =>
  run(
    workspace,
    'mine',
    { paths: [scratchFile('text.txt', naturalText(40))], homograph, ...options },
    report,
  );
const found = (workspace) => listMatchedSentences(workspace.corpus, { homograph });

test('with no labels and no analyses, it finds the rare reading and rewrites its telltale spelling', async () => {
  const workspace = new Workspace();
  const { sought, bias } = await mine(workspace, { limit: 5 });
  expect(sought).toEqual([
    { pointed: ALLOWED, telltales: ['איפשר'], added: 5, by: { diacritizer: 3, telltale: 2, classifier: 0 } },
  ]);
  expect(bias).toEqual([]);
  expect(
    found(workspace)
      .map(({ sentence }) => formatMarked(sentence))
      .sort(),
  ).toEqual([...RARE, ...TELLTALES].map(marked).sort());
  expect(found(workspace).flatMap(({ finds }) => finds[0].spelling ?? [])).toEqual(['איפשר', 'איפשר']);
  expect(workspace.views().filter(({ label, votes }) => label !== null || votes.length > 0)).toEqual([]);
});

test('on imported gold the classifier joins in, and no near duplicate of its sentences arrives', async () => {
  const allowed = [
    'זה אפשר לו לנסוע.',
    'הכסף אפשר להם לבנות בית.',
    'השקט אפשר לה לעבוד.',
    `${RARE[0]} אז`,
    TELLTALES[0],
  ];
  const workspace = await Workspace.withGold({
    [ALLOWED_FILE]: allowed.map(marked).join('\n'),
    [POSSIBLE_FILE]: commonSentences(20).map(marked).join('\n'),
  });
  const { known, sought } = await mine(workspace, { limit: 3 });
  expect(known).toBe(22);
  expect(sought[0].by.classifier).toBeGreaterThan(0);
  expect(
    found(workspace)
      .map(({ sentence }) => formatMarked(sentence))
      .sort(),
  ).toEqual([...RARE.slice(1), TELLTALES[1]].map(marked).sort());
  await expect(mine(workspace, { analyses: ['אַפְשֵׁר'] })).rejects.toThrow(
    `Choose from: 1 ${ALLOWED}, 2 ${POSSIBLE}`,
  );
});

test("one model's choices draw a warning until others join them, and never make a ratio", async () => {
  const workspace = new Workspace();
  await run(workspace, 'accept', { homograph, readings: [{ pointed: ALLOWED }, { pointed: POSSIBLE }] });
  const cancel = (stage) => {
    if (stage === 'assessing') throw new Cancelled();
  };
  await expect(mine(workspace, { analyses: ['1'], methods: ['telltale'] }, cancel)).rejects.toThrow(
    Cancelled,
  );
  expect(workspace.stats().occurrences).toBe(0);

  const labelAll = () =>
    decide(
      workspace.corpus,
      EXPERT,
      workspace.queue().map(({ id }) => id),
      { kind: 'choose', reading: 1 },
    );
  expect((await mine(workspace, { methods: ['diacritizer'], limit: 3 })).bias).toMatchObject([
    { model: 'diacritizer' },
  ]);
  expect(findSelectionBias(workspace.corpus, homograph)).toEqual([]);
  labelAll();
  expect(findSelectionBias(workspace.corpus, homograph)).toMatchObject([
    { digit: 1, chosen: 3, examples: 3 },
  ]);
  await mine(workspace, { analyses: [ALLOWED], methods: ['telltale'] });
  labelAll();
  expect(loadMiningStatus(workspace.corpus, homograph)).toMatchObject({
    warnings: [],
    ratio: null,
    mined: { all: { found: 5, confirmed: 5 }, telltale: { found: 2, labelled: 2 } },
  });
});

test('words come with readings from the diacritizer, pointed text and a lexicon, and accepting fills them in', async () => {
  const workspace = new Workspace();
  const { words } = await run(workspace, 'words', {
    paths: [scratchFile('text.txt', `${naturalText(10)}\nהוא זמר טוב. שמענו זמר ישן.`)],
    pointed: [scratchFile('pointed.txt', 'זַמָּר זַמָּר זַמָּר זֶמֶר זֶמֶר זָמוֹר')],
    lexicons: [scratchFile('lexicon.tsv', `${ALLOWED}\t${ALLOWED}\tV;3;SG;PST;MASC`)],
  });
  const readingsOf = (word) => words.find((suggested) => suggested.word === word).readings;
  expect(words[0]).toMatchObject({ word: homograph, count: 13 });
  expect(readingsOf('זמר').filter(({ pointedCount }) => pointedCount > 0)).toHaveLength(2);

  for (let twice = 0; twice < 2; twice++)
    await run(workspace, 'accept', { homograph, readings: readingsOf(homograph) });
  expect(workspace.corpus.inventory.listAnalyses(homograph)).toMatchObject([
    { digit: 1, pointed: POSSIBLE, naturalShare: null },
    { digit: 2, pointed: ALLOWED, traits: { partsOfSpeech: ['VERB'], telltales: ['איפשר'] } },
  ]);
});
