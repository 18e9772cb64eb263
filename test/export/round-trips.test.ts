import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import { readXlsx } from 'hucre/xlsx';
import { describe, expect, it } from 'vitest';
import { nameAnswer } from '../../src-main/concepts/index.ts';
import { exportCorpus } from '../../src-main/export/export.ts';
import { formatCsv } from '../../src-main/formats/sheet/write.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { hasRealData, realData, scratchFile, scratchFolder } from '../support/files.ts';
import { ALLOWED, Workspace, line, POSSIBLE, quietly } from '../support/workspace.ts';

const AWKWARD = [
  ...['=1+1', '+1', '-', '@SUM(A1)', "'=1", "'", ' ', '\t=', '"צה"ל",'].map(
    (start, n) => `${start} ‡עם‡ ${n}`,
  ),
  '😀\u200F הַבַּיִת שֶׁ\uFB31וֹ ו‡עם‡\u05BC <b>&amp;</b> ]]> ',
  'שורה\r\nועוד\n‡עם‡\u2028\x0B_x0041_',
];
const scratchPath = (name) => join(scratchFolder(), name);

function loadState(workspace) {
  return workspace.views().map(({ id, homograph, sentence, label, votes, decisions }) => {
    const analyses = workspace.corpus.inventory.listAnalyses(homograph);
    return {
      id,
      sentence: formatMarked(sentence),
      label: label && nameAnswer(label, analyses),
      votes: votes
        .map(({ source, answer }) => `${source.kind} ${source.name} ${nameAnswer(answer, analyses)}`)
        .sort(),
      decisions: decisions.map(({ who, at }) => ({ who, at })),
    };
  });
}
const listLabels = (workspace) =>
  loadState(workspace).map(({ id, sentence, label }) => ({ id, sentence, label }));

async function copyThrough(workspace, name) {
  const copy = new Workspace();
  await copy.import((await workspace.export(scratchPath(name))).path);
  return copy;
}

async function awkwardWorkspace() {
  const workspace = new Workspace();
  await workspace.import(
    scratchFile(
      'a.csv',
      formatCsv(
        ['משפט', 'תיוג', 'מתייג'],
        AWKWARD.map((text) => [text, 'עִם', 'דנה']),
      ),
    ),
  );
  return workspace;
}

describe('text stays text', () => {
  it.each(['a.csv', 'a.xlsx', 'a.json', 'a.jsonl'])('through %s', async (name) => {
    expect(
      listLabels(await copyThrough(await awkwardWorkspace(), name)).map(({ sentence }) => sentence),
    ).toEqual(AWKWARD);
  });

  it('in a workbook, which has no formula and needs no apostrophe', async () => {
    const bytes = readFileSync((await (await awkwardWorkspace()).export(scratchPath('a.xlsx'))).path);
    expect(new AdmZip(bytes).readAsText('xl/worksheets/sheet1.xml')).not.toMatch(/<f[ >]/);
    const [{ rows }] = (await readXlsx(bytes)).sheets;
    expect(rows.slice(1, 5).map((row) => row[2])).toEqual(AWKWARD.slice(0, 4));
  });
});

describe("Label Studio's tasks", () => {
  async function reviewed() {
    const workspace = await Workspace.withGold();
    await workspace.importVotes([
      ['a1', 'A', POSSIBLE],
      ['a2', 'A', 'unsure'],
      ['none', 'A', ''],
    ]);
    await workspace.import(scratchFile('model.csv', `sentence,label\n${line('p1')},${ALLOWED}\n`), {
      as: 'diacritizer',
    });
    workspace.choose('a1', 'other');
    workspace.choose('a1', 2);
    workspace.exclude('p2');
    return workspace;
  }

  it('import again with equal votes, decisions and labels, and add nothing to their own corpus', async () => {
    const workspace = await reviewed();
    expect(loadState(await copyThrough(workspace, 'tasks.json'))).toEqual(loadState(workspace));
    expect(await workspace.import(workspace.export(scratchPath('tasks.json')).path)).toMatchObject({
      occurrences: 0,
      votes: 0,
      logEntries: 0,
    });
  });

  it('have spans in code points, and the decision as the ground truth', async () => {
    const tasksOf = (workspace) =>
      JSON.parse(readFileSync(workspace.export(scratchPath('tasks.json')).path, 'utf8'));
    for (const { data, annotations } of tasksOf(await awkwardWorkspace())) {
      const { start, end } = annotations[0].result[0].value;
      expect([...data.text].slice(start, end).join('')).toBe('עם');
    }
    const [{ annotations }] = tasksOf(await reviewed());
    expect(
      annotations.map(({ ground_truth = false, result }) => [ground_truth, ...result[0].value.labels]),
    ).toEqual([
      [true, POSSIBLE],
      [false, ALLOWED],
      [false, POSSIBLE],
    ]);
  });
});

it.each(['a.csv', 'a.xlsx', 'a.json', 'a.jsonl', 'gold'])(
  'carries analyses that have no pointed form through %s',
  async (name) => {
    const workspace = new Workspace();
    const rows = [
      { text: '‡Bass‡ swim', label: ['fish'] },
      { text: 'a ‡bass‡ line', label: ['bass'] },
      { text: 'זה ‡ספר‡ טוב', label: ['NOUN'] },
    ];
    for (const tagger of ['a', 'b'])
      await workspace.import(
        scratchFile(`${tagger}.jsonl`, rows.map((row) => JSON.stringify(row)).join('\n')),
      );
    expect(listLabels(workspace).map(({ label }) => label)).toEqual(['bass_fish', 'bass', 'ספר_noun']);
    expect(new Set(listLabels(await copyThrough(workspace, name)))).toEqual(new Set(listLabels(workspace)));
  },
);

it("writes a parser's input, and takes its output", async () => {
  const workspace = await Workspace.withGold();
  const written = (format) =>
    readFileSync(
      exportCorpus(workspace.corpus, { path: scratchPath('a.txt'), format }, quietly).path,
      'utf8',
    );
  expect(written('sentences').split('\n')[0]).toBe('משפט a1 שבו אפשר לעבוד.');
  const parsed = written('conllu').replaceAll('אפשר\t_\t_', 'אפשר\tאפשר\tAUX');
  expect((await workspace.import(scratchFile('parsed.conllu', parsed), { as: 'parser' })).sources).toEqual([
    'parsed',
  ]);
});

it.skipIf(!hasRealData)('reads every row of the Wikipedia Homograph Data', async () => {
  const folder = join(realData, 'english-homographs');
  const rows = globSync(join(folder, '*.tsv')).flatMap((path) =>
    readFileSync(path, 'utf8').trim().split('\n').slice(1),
  );
  const workspace = new Workspace();
  await workspace.import(folder);
  const counted = (names) =>
    Object.entries(Object.groupBy(names, String))
      .map(([name, { length }]) => [name, length])
      .sort();
  expect(counted(listLabels(workspace).map(({ label }) => label))).toEqual(
    counted([...new Set(rows)].map((row) => JSON.parse(row.split('\t')[1]))),
  );
});

it.each(['a.csv', 'a.xlsx', 'a.json'])(
  'keeps analyses that are spelled nearly alike apart through %s',
  async (name) => {
    const workspace = await Workspace.withGold({
      'ספרה/סִפְּרָה.txt': 'היא ‡ספרה‡ לי\n',
      'ספרה/סִפְרָה.txt': 'זו ‡ספרה‡ זוגית\n',
      'אוכלה/אָכְלָה.txt': 'היא ‡אוכלה‡ חם\n',
      'אוכלה/אוֹכְלָה.txt': 'אש ‡אוכלה‡ היא\n',
    });
    expect(listLabels(await copyThrough(workspace, name))).toEqual(listLabels(workspace));
  },
);
