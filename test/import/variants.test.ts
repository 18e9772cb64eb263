// Variants of typing make no second homograph, analysis or sentence, by any way in.
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { nameAnswer } from '../../src-main/concepts/index.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { listParses } from '../../src-main/parsers/listing.ts';
import { decide, rewrite } from '../../src-main/review/decisions.ts';
import { search } from '../../src-main/review/queue.ts';
import { mergeInto, withdraw } from '../replication/support.ts';
import { readTree, scratchFile, scratchFolder, writeTree } from '../support/files.ts';
import { EXPERT, Workspace } from '../support/workspace.ts';

const toRow = (cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(',');
const sheet = (name, ...rows) =>
  scratchFile(`${name}.csv`, ['sentence,label', ...rows.map(toRow), ''].join('\n'));
const ONE = { homographs: 1, analyses: 1, occurrences: 1 };

/** A sentence and its label, and then as another person types them. */
const PAIRS = [
  ['a Hebrew geresh', "קנינו ‡ג'יפ‡ ישן.", "גִ'יפּ", 'קנינו ‡ג׳יפ‡ ישן.', 'גִ׳יפּ'],
  ['a curly geresh', 'קנינו ‡ג׳יפ‡ ישן.', 'גִ׳יפּ', 'קנינו ‡גִ’יפּ‡ ישן.', 'גִ’יפּ'],
  ['a last geresh', "אכלתי ‡סנדוויץ'‡ קר.", "סֶנְדְּוִיץ'", 'אכלתי ‡סנדוויץ`‡ קר.', 'סֶנְדְּוִיץ´'],
  ['two apostrophes', 'הגיע ‡דו״ח‡ חדש.', 'דּוּ״חַ', "הגיע ‡דו''ח‡ חדש.", "דּוּ''חַ"],
  ['quotes in the context', 'ח"כ אמר: "זה ‡עם‡ גאה".', 'עַם', 'ח׳׳כ אמר: „זה ‡עם‡ גאה”.', 'עַם'],
  [
    'invisibles',
    'קראתי ‡ספר‡ על ירושלם.',
    'סֵפֶר',
    'קרא\u2060תי\u202F‡ס\u00ADפר\uFE0F‡\u00A0על ירושל\u034Fם.',
    'סֵ\u00ADפֶר\u2060',
  ],
  ['a prefix bar', 'ראיתי את ‡הספר‡ בחנות.', 'הַסֵּפֶר', 'רָאִיתִי אֶת ‡הַ|סֵּפֶר‡ בַּ|חֲנוּת.', 'הַ|סֵּפֶר'],
  ['a bar before the target', 'קראתי וב‡ספר‡ מצאתי.', 'סֵפֶר', 'קראתי וּ|בַ|‡סֵּפֶר‡ מצאתי.', 'סֵפֶר'],
  ['Arabic vowels', 'هو ‡كتب‡ رسالة', 'كَتَبَ', 'هُوَ ‡كَتَبَ‡ رِسَالَةً', 'كَتَبَ'],
  ['a tatweel', 'هو ‡كتب‡ رسالة', 'كَتَبَ', 'هو ‡كتــب‡ رســالة', 'كَتَـبَ'],
];

describe.each(PAIRS)('%s', (_, ...texts) => {
  const rows = [texts.slice(0, 2), texts.slice(2)];

  it('makes no twin between two sheets or two copies, whichever comes first', async () => {
    const copies = [new Workspace(), new Workspace()];
    for (const [index, copy] of copies.entries()) await copy.import(sheet(`t${index}`, rows[index]));
    expect(copies[0].views()[0].id).toBe(copies[1].views()[0].id);
    mergeInto(copies[0], copies[1]);
    await copies[1].import(sheet('t0', rows[0]));
    for (const [index, copy] of copies.entries()) {
      expect(copy.stats()).toMatchObject({ ...ONE, votes: { t0: 1, t1: 1 } });
      expect(formatMarked(copy.views()[0].sentence)).toBe(rows[index][0]);
    }
  });

  it('makes no twin in one sheet', async () => {
    const workspace = new Workspace();
    const body = rows.map((row, index) => toRow([...row, `t${index}`]));
    await workspace.import(scratchFile('both.csv', ['sentence,label,tagger', ...body].join('\n')));
    expect(workspace.stats()).toMatchObject({ ...ONE, votes: { t0: 1, t1: 1 } });
  });

  it.each([0, 1])('is found by a word column (%i)', async (index) => {
    const workspace = new Workspace();
    await workspace.import(sheet('first', rows[1 - index]));
    const row = [rows[index][0].replaceAll('‡', ''), rows[1 - index][0].split('‡')[1], rows[index][1]];
    await workspace.import(scratchFile('second.csv', `sentence,word,label\n${toRow(row)}\n`));
    expect(workspace.stats()).toMatchObject({ ...ONE, votes: { first: 1, second: 1 } });
  });

  it.each([0, 1])('makes no twin of a gold line, and a sync changes no byte (%i)', async (index) => {
    const [line, pointed] = rows[index];
    const toName = (text) => text.replaceAll('|', '%7C');
    const files = { [`${toName(line.split('‡')[1])}/${toName(pointed)}.txt`]: `${line}\n` };
    const [workspace, folder] = [new Workspace(), writeTree(files)];
    await workspace.import(sheet('tagger', rows[1 - index]));
    await workspace.import(folder);
    const before = readTree(folder);
    workspace.sync(folder);
    expect([workspace.stats(), readTree(folder)]).toMatchObject([ONE, before]);
    expect(Object.keys(readTree(folder))).toHaveLength(1);
  });

  it('is found by a search, and named by a typed decision', async () => {
    const workspace = new Workspace();
    await workspace.import(sheet('tagger', rows[1]));
    for (const [line] of rows)
      expect(search(workspace.corpus, { text: line.replaceAll('‡', ''), limit: 9 })).toHaveLength(1);
    for (const [, label] of rows)
      await workspace.decideFrom(
        scratchFile('d.csv', `id,label\n${toRow([workspace.views()[0].id, label])}\n`),
      );
    expect(workspace.stats()).toMatchObject({ ...ONE, decisions: 1 });
  });

  it('brings back a withdrawn sentence', async () => {
    const workspace = new Workspace();
    await workspace.import(sheet('first', rows[1]));
    withdraw(workspace);
    await workspace.import(sheet('second', rows[0]));
    expect(workspace.stats()).toMatchObject({ ...ONE, votes: { second: 1 } });
  });
});

it('shows a dispute between two spellings of one sentence', async () => {
  const workspace = new Workspace();
  await workspace.import([
    sheet('a', ['הרמטכ"ל ‡ספר‡ ימים.', 'סָפַר']),
    sheet('b', ['הרמטכ״ל ‡ספר‡ ימים.', 'סֵפֶר']),
  ]);
  expect(workspace.views()).toMatchObject([{ disputed: true }]);
});

it('keeps Arabic readings apart, and re-points a moved line', async () => {
  const files = { 'كتب/كَتَبَ.txt': 'هو ‡كَتَبَ‡ رسالة\nعنده ‡كَتَبَ‡ كثيرة\n', 'كتب/كُتُب.txt': 'هذه ‡كُتُب‡ جديدة\n' };
  const workspace = await Workspace.withGold(files);
  expect(workspace.stats()).toMatchObject({ homographs: 1, analyses: 2 });
  decide(workspace.corpus, EXPERT, [workspace.views()[1].id], { kind: 'choose', reading: 2 });
  workspace.sync();
  expect(readTree(workspace.folder)['كتب/كُتُب.txt']).toBe('هذه ‡كُتُب‡ جديدة\nعنده ‡كُتُب‡ كثيرة\n');
});

it('moves and fixes a gold line that is typed otherwise than the corpus has it', async () => {
  const workspace = new Workspace();
  await workspace.import(sheet('tagger', ["ג'ון קנה ‡ג'ל‡ חדש.", "גֶ'ל"], ['ד"ר כהן מרח ‡ג\'ל‡ קאר.', "גֶ'ל"]));
  const gold = { 'ג׳ל/גֶ׳ל.txt': 'ג׳ון קנה ‡ג׳ל‡ חדש.\nד״ר כהן מרח ‡ג׳ל‡ קאר.\n', 'ג׳ל/גִ׳ל.txt': '' };
  const folder = writeTree(gold);
  await workspace.import(folder);
  const [moved, fixed] = workspace.views();
  decide(workspace.corpus, EXPERT, [moved.id], { kind: 'choose', reading: 2 });
  rewrite(workspace.corpus, EXPERT, fixed.id, "ד״ר כהן מרח ‡ג'ל‡ קר.");
  workspace.sync(folder);
  expect(readTree(folder)).toEqual({
    'ג׳ל/גֶ׳ל.txt': 'ד״ר כהן מרח ‡ג׳ל‡ קר.\n',
    'ג׳ל/גִ׳ל.txt': 'ג׳ון קנה ‡ג׳ל‡ חדש.\n',
  });
});

it('moves both lines of a sentence that a gold file has in two variants', async () => {
  const lines = 'התנ"ך הוא ‡ספר‡ עתיק.\nהתנ״ך הוא ‡ספר‡ עתיק.\n';
  const workspace = await Workspace.withGold({ 'ספר/סֵפֶר.txt': '', 'ספר/סַפָּר.txt': lines });
  decide(workspace.corpus, EXPERT, [workspace.views()[0].id], { kind: 'choose', reading: 1 });
  workspace.sync();
  expect(readTree(workspace.folder)).toEqual({ 'ספר/סֵפֶר.txt': lines, 'ספר/סַפָּר.txt': '' });
});

it("finds a tool's span with its prefix, under the corpus's spelling", async () => {
  const workspace = new Workspace();
  await workspace.import(sheet('first', ["נסענו ב‡ג'יפ‡ ישן.", "גִ'יפּ"]));
  const task = { text: 'נסענו בג׳יפ ישן.', spans: [{ start: 6, end: 11, label: 'other' }], answer: 'accept' };
  await workspace.import(scratchFile('tool.jsonl', JSON.stringify({ ...task, _annotator_id: 'second' })));
  expect(workspace.stats()).toMatchObject({ ...ONE, votes: { first: 1, second: 1 } });
});

it('aligns a parser that retypes quotation marks and keeps a tatweel', async () => {
  const workspace = new Workspace();
  await workspace.import(sheet('tagger', ['ג׳ון קנה ‡ג׳ל‡ سـلام', 'גֶ׳ל']));
  const rows = ['גʼון', 'קנה', "ג'ל", 'سـلام'].map((form, index) =>
    [index + 1, form, form, 'NOUN', ...Array(6).fill('_')].join('\t'),
  );
  await workspace.import(scratchFile('parsed.conllu', `${rows.join('\n')}\n\n`), { as: 'parser' });
  expect(listParses(workspace.corpus, 'ג׳ל', 1).parses).toHaveLength(1);
});

it.each([
  ['prefix bars', 'קָרָאתִי אֶת הַ|סֵּפֶר שֶׁ|בַּ|מַּדָּף הַ|גָּבוֹהַּ.'],
  ['stress and vocal sheva', 'קָרָ֫אתִי אֶת הַ|סֵּ֫פֶר שֶׁבַּ|מַּדָּף הַ|גָּב֫וֹהַּֽ.'],
  ['starred plene letters', 'קָרָא*תִי* אֶת הַסֵּפֶר שֶׁבַּמַּדָּף הַגָּבֹו*הַּ.'],
  ['soft hyphens', 'קָרָא\u00ADתִי אֶת הַסֵּ\u00ADפֶר שֶׁבַּמַּדָּף הַגָּבוֹהַּ.'],
])("reads a diacritizer's %s", async (_, pointed) => {
  const workspace = new Workspace();
  const rows = [
    ['קראתי את ‡הספר‡ שבמדף הגבוה.', 'הַסֵּפֶר'],
    ['קראתי את הספר שב‡מדף‡ הגבוה.', 'מַדָּף'],
  ];
  await workspace.import(sheet('tagger', ...rows));
  await workspace.import(scratchFile('pointed.txt', pointed), { as: 'diacritizer' });
  const answers = workspace.views().map(({ homograph, votes }) => {
    const { answer } = votes.find(({ source }) => source.kind === 'diacritizer');
    return nameAnswer(answer, workspace.corpus.inventory.listRecords(homograph));
  });
  expect(answers).toEqual(rows.map(([, label]) => label.normalize()));
});

it('takes any spelling of a homograph in an operation, and samples each of them once', async () => {
  const api = new Api('command line');
  onTestFinished(() => api.close());
  await api.call('corpus.create', { path: join(scratchFolder(), 'c.magiah') });
  await api.call('import', { paths: [sheet('tagger', ['הגיע ‡דו״ח‡ חדש על המצב.', 'דּוּ״חַ'])] });
  const text = [
    'הגיע דו"ח חדש על המצב.',
    "השוטר רשם לי דו''ח על חניה.",
    'אין דו”ח כזה בתיקים שלנו.',
    'זהו ד\u00ADו״ח שנתי של החברה.',
    'כָּתוּב בַּ|דּוּ״חַ שֶׁהַכֹּל בְּסֵדֶר.',
  ];
  const { samples } = await api.call('mining.sample', {
    paths: [scratchFile('text.txt', text.join('\n'))],
    prefixes: true,
    homographs: ["דו''ח"],
    analyses: ['דּוּ"חַ'],
  });
  expect(samples).toMatchObject([{ homograph: 'דו״ח', sampled: 5, added: 4, analyses: { length: 1 } }]);
  expect(await api.call('review.queue', { homograph: 'דּוּ”חַ', limit: 9 })).toHaveLength(5);
});
