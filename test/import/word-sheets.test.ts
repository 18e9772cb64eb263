// Files that decide, or vote on, the words of documents.
import { describe, expect, test } from 'vitest';
import { sendRound } from '../../src-main/tagging/rounds.ts';
import { loadTaggingView } from '../../src-main/tagging/tagger-mode.ts';
import { workbookAt } from '../publishing/support.ts';
import { DocumentWorkspace } from '../support/documents.ts';
import { scratchFolder, writeTree } from '../support/files.ts';
import { BARBER, BOOK, COUNTED, IN_SHADE, STORY, TREES, writeRows } from '../support/story.ts';
import { GOLD, quietly } from '../support/workspace.ts';

const listDecided = (workspace, form = 'ספר') =>
  workspace.words(form).flatMap(({ decisions }, at) => (decisions.length > 0 ? at : []));

const listAnswers = (workspace, form = 'ספר') =>
  workspace.words(form).map((word) => {
    const vote = word.votes.find(({ source }) => source.kind === 'tagger');
    return vote ? workspace.nameOf(word, vote.answer) : null;
  });

describe('deciding from a file', () => {
  test.each([
    [{ file: 'a.txt', line: 1, word: 'ספר' }, 0],
    [{ id: '1.2E+15', file: 'gold\\more\\b.txt', line: 3, homograph: 'ספר' }, 4],
    [{ file: 'a.txt', line: 2, sentence: 'בא ספר עם ‡ספר‡.' }, 3],
    [{ file: 'b.txt', line: 9, sentence: 'זה ‡ספר‡ טוב' }, 4],
    [{ file: 'renamed.txt', line: 2, sentence: 'זה ‡ספר‡ טוב.' }, 1],
    [{ sentence: 'זה ספר טוב. בא ‡ספר‡ עם ספר.' }, 2],
  ])('finds the word of %j', async (row, place) => {
    const workspace = await DocumentWorkspace.withDocuments(STORY);
    await workspace.decideFrom(writeRows([{ ...row, label: COUNTED }]));
    expect(listDecided(workspace)).toEqual([place]);
  });

  test('refuses a row that fits no word or several, or whose label cannot be, and changes nothing', async () => {
    const workspace = await DocumentWorkspace.withDocuments(STORY);
    const good = { file: 'a.txt', line: 1, word: 'ספר', sentence: '', label: COUNTED };
    for (const [row, message] of [
      [{ line: 2 }, 'fits 3 words'],
      [{ file: '', line: '', sentence: 'זה ‡ספר‡ טוב.' }, 'fits 2 words of the text (a.txt:2, more/b.txt:3)'],
      [{ file: 'more/b.txt' }, 'no word "ספר" in that place'],
      [{ label: 'שָׁלוֹם' }, 'ספר'],
    ]) {
      const refusal = await workspace
        .decideFrom(writeRows([good, { ...good, ...row }]))
        .catch((error) => error);
      expect(refusal).toMatchObject({ line: 3, message: expect.stringContaining(message) });
    }
    expect(listDecided(workspace)).toEqual([]);
  });

  test("finds a treebank's token by its ids", async () => {
    const workspace = await DocumentWorkspace.withDocuments(TREES);
    await workspace.decideFrom(writeRows([{ sent_id: 's3', token_id: 2, label: IN_SHADE }]));
    expect(listDecided(workspace, 'בצל')).toEqual([2]);
  });
});

describe("a tagger's sheet", () => {
  test('votes by the sentence, pointed or bare, and says where it votes in several places', async () => {
    const workspace = await DocumentWorkspace.withDocuments(STORY);
    const rows = [
      { sentence: `דָּן ‡${BOOK}‡ כְּבָשִׂים.`, label: COUNTED },
      { sentence: 'זה ‡ספר‡ טוב.', label: `${BARBER} — a barber` },
      { sentence: 'בא ספר עם ‡ספר‡.', label: 'לא בטוח' },
    ];
    const report = await workspace.import(writeRows(rows, 'dana.csv'));
    expect(report).toMatchObject({ occurrences: 0, homographs: 0, analyses: 1, votes: 4 });
    expect(report.warnings).toEqual([expect.stringContaining('vote in each: 1')]);
    expect(listAnswers(workspace)).toEqual([COUNTED, BARBER, null, 'unsure', BARBER]);
  });

  test('votes by id alone, on one place of a sentence, and tells apart pointings that differ by a dagesh', async () => {
    const workspace = await DocumentWorkspace.withDocuments(STORY);
    const [{ id }, soft] = [workspace.words('בא')[0], 'בָא'];
    const rows = [
      { id: workspace.words('ספר')[4].id, label: '2' },
      { id, label: soft },
    ];
    await workspace.import(writeRows(rows, 'dana.csv'));
    expect(listAnswers(workspace)).toEqual([null, null, null, null, BARBER]);
    expect(listAnswers(workspace, 'בא')).toEqual([soft]);
  });

  test('votes for a parse', async () => {
    const workspace = await DocumentWorkspace.withDocuments(TREES);
    await workspace.import(
      writeRows([{ sentence: 'ישב ‡בצל‡ .', sentId: 's3', label: IN_SHADE, tagger: 'Dana' }]),
    );
    expect(listAnswers(workspace, 'בצל')).toEqual([null, null, IN_SHADE]);
  });

  test('adds no sentence, and neither does a folder of them', async () => {
    const workspace = await DocumentWorkspace.withDocuments(STORY);
    const before = workspace.stats();
    const sheet = writeRows([{ sentence: 'קניתי ‡ספר‡ חדש.', label: BOOK }], 'dana.csv');
    await expect(workspace.import(sheet)).rejects.toThrow('no such sentence');
    await expect(workspace.import(writeTree(GOLD), { as: 'tagger' })).rejects.toThrow(/pointed text/);
    expect(workspace.stats()).toEqual(before);
  });

  test("goes out unpointed as a word's batch, and comes back to each place apart", async () => {
    const workspace = await DocumentWorkspace.withDocuments(STORY);
    const request = {
      taggers: ['Dana'],
      pool: 'unlabelled',
      overlap: 0,
      known: 1,
      seed: '1',
      folder: scratchFolder(),
    };
    await expect(sendRound(workspace.corpus, request, quietly)).rejects.toThrow('Name the word');
    workspace.correct(workspace.words('ספר')[2], BARBER);
    const { batches } = await sendRound(workspace.corpus, { ...request, homograph: 'ספר' }, quietly);
    expect(batches).toMatchObject([{ sentences: 5, known: { hidden: 1 } }]);
    const [, ...rows] = (await workbookAt(batches[0].path)).sheets[0].rows;
    expect(JSON.stringify([rows, loadTaggingView(workspace.corpus, 'ספר', 'Dana')])).not.toMatch(/\p{M}/u);

    const last = workspace.words('ספר')[4];
    await workspace.import(
      writeRows(
        rows.map(([sentence, , tagger, id]) => ({
          sentence,
          label: id === last.id ? BARBER : BOOK,
          tagger,
          id,
        })),
      ),
    );
    expect(listAnswers(workspace)).toEqual([BOOK, BOOK, BOOK, BOOK, BARBER]);
  });
});
