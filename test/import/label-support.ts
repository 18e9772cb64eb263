import { previewImport } from '../../src-main/import/preview.ts';
import { scratchFile } from '../support/files.ts';
import { sheetOf } from '../support/spellings.ts';
import { line, quietly, Workspace } from '../support/workspace.ts';

export const questionsOf = async ({ corpus }, path) =>
  (await previewImport(corpus, { paths: [path] }, quietly)).questions;
export const meaning = (label, text) => ({ labels: [{ label, meaning: text }] });
export const goldOf = (homograph, files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, tag]) => [`${homograph}/${name}.txt`, `${line(tag, homograph)}\n`]),
  );
export const pick = (label) => ({ type: 'choices', value: { choices: [label] } });
export const type = (label) => ({ type: 'textarea', value: { text: [label] } });
export const tasksOf = (homograph, rows, answer = pick) =>
  scratchFile(
    'tasks.json',
    JSON.stringify(
      rows.map(([tag, who, label]) => ({
        data: { text: line(tag, homograph) },
        annotations: [
          {
            completed_by: who,
            result: [{ from_name: 'label', ...answer(label) }],
          },
        ],
      })),
    ),
  );

export async function importSheet(homograph, rows, options) {
  const workspace = new Workspace();
  await workspace.import(sheetOf(homograph, rows), options);
  return workspace;
}
