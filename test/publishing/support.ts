import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readXlsx, writeXlsx } from 'hucre/xlsx';
import { identifyOccurrence } from '../../src-main/corpus/occurrence-ids.ts';
import { parseMarked } from '../../src-main/hebrew/sentence.ts';
import { runExclusive } from '../../src-main/review/reassess.ts';
import { sendRound } from '../../src-main/tagging/rounds.ts';
import { scratchFolder } from '../support/files.ts';
import { ALLOWED_FILE, Workspace, line, POSSIBLE_FILE, quietly } from '../support/workspace.ts';

export const tags = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);

/** Lines that are no near duplicates of each other. Each holds its tag as `Workspace` looks for it. */
export const after = (word, someTags) =>
  someTags.map((tag) => `משפט ${tag} ${word} ‡אפשר‡ ${tag}x ${tag}y.\n`).join('');

export function addUnlabelled(workspace, lines, find = undefined) {
  const { corpus } = workspace;
  runExclusive(corpus, quietly, () => {
    corpus.stageAndPublish('test', (changeset) =>
      changeset.stage(lines, (text) => {
        const key = changeset.addOccurrence(identifyOccurrence('אפשר', parseMarked(text)));
        if (find)
          corpus.textMatches.add(changeset, key, {
            document: 'a.txt',
            genre: 'news',
            spelling: null,
            ...find,
          });
      }),
    );
  });
}

/** Known answers a0 to a2 and p0 to p8, and unlabelled sentences from u0. */
export async function workspaceToTag(count) {
  const workspace = await Workspace.withGold({
    [ALLOWED_FILE]: after('הוא', tags('a', 3)),
    [POSSIBLE_FILE]: after('אי', tags('p', 9)),
  });
  addUnlabelled(
    workspace,
    tags('u', count).map((tag) => line(tag)),
  );
  return workspace;
}

export function send(workspace, request, report = quietly) {
  const usual = { taggers: ['A', 'B'], pool: 'unlabelled', overlap: 0, known: 0, seed: '1' };
  return sendRound(workspace.corpus, { ...usual, folder: join(scratchFolder(), 'out'), ...request }, report);
}

export const workbookAt = (path) => readXlsx(readFileSync(path), { readStyles: true });

/** The batch as a tagger sends it back: answered, sorted, and under another name. */
export async function answered(path, choose) {
  const [
    {
      name,
      rows: [header, ...rows],
    },
    guide,
  ] = (await workbookAt(path)).sheets;
  const choices = guide.rows.slice(1).map(([choice]) => choice);
  const filled = rows
    .map(([sentence, , ...rest]) => [
      sentence.replaceAll('_x', '_x005F_x'),
      choose(sentence, choices),
      ...rest,
    ])
    .sort();
  const returned = join(scratchFolder(), 'done (2).xlsx');
  writeFileSync(
    returned,
    await writeXlsx({
      sheets: [
        { name, rows: [header, ...filled] },
        { name: guide.name, rows: guide.rows },
      ],
    }),
  );
  return returned;
}
