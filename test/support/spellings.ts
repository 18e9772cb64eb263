import Database from 'better-sqlite3';
import { nameAnswer } from '../../src-main/concepts/index.ts';
import { unpoint } from '../../src-main/hebrew/points.ts';
import { scratchFile } from './files.ts';
import { line } from './workspace.ts';

/** Takes `[tag, tagger, label]` rows. */
export function sheetOf(homograph, rows, header = 'sentence,tagger,label') {
  const body = rows.map(([tag, tagger, label]) => `${line(tag, homograph)},${tagger},${label}\n`);
  return scratchFile('answers.csv', `${header}\n${body.join('')}`);
}

export const formsOf = ({ corpus }, homograph) =>
  corpus.inventory
    .listAnalyses(unpoint(homograph))
    .map(({ pointed }) => pointed)
    .sort();

export function labelOf(workspace, tag) {
  const { label, homograph } = workspace.view(tag);
  return label && nameAnswer(label, workspace.corpus.inventory.listRecords(homograph));
}

export const nfc = (...forms) => forms.map((form) => form.normalize());

/** For what only an earlier version would have stored. */
export function runSql(path, sql, ...parameters) {
  const database = new Database(path);
  database.prepare(sql).run(...parameters);
  database.close();
}
