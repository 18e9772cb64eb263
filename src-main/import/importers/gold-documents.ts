// Imports pointed text or a treebank as gold.
import { globSync, statSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import type { DocumentFormat } from '../../formats/documents/format.ts';
import { readTextFile } from '../../formats/text.ts';
import { stageNewWords, type NewPassage } from '../../gold/documents/new-words.ts';
import { stageFolder } from '../../gold/folder/stage-incoming.ts';
import { toCanonicalPath } from '../../util/file-system.ts';
import type { ImportContext } from '../context.ts';

export function importGoldDocuments(context: ImportContext, given: string, format: DocumentFormat): void {
  const { corpus, changeset, request, report } = context;
  const path = toCanonicalPath(given);
  const isFolder = statSync(path).isDirectory();
  const files = isFolder
    ? format.extensions.flatMap((one) => globSync(`**/*${one}`, { cwd: path }))
    : [basename(path)];
  const source = request.source ?? parse(path).name;
  stageFolder(corpus, changeset, { source, role: 'imported', path });
  const passages: (NewPassage & { documentId: number; position: number })[] = [];
  const firstId = corpus.documents.findNextPassageId();
  changeset.stage(files.sort(), (file) => {
    const whole = join(isFolder ? path : dirname(path), file);
    const documentId = corpus.documents.add(changeset.id, format.name, { source, file, fingerprint: '' });
    for (const [position, read] of format.read(whole, readTextFile(whole).text).entries()) {
      const [id, name] = [firstId + passages.length, `${file} ${position}`];
      passages.push({ id, name, read, documentId, position, keys: read.words.map(() => 0) });
    }
  });
  stageNewWords(changeset, { name: source, kind: 'gold' }, passages, report);
  changeset.stage(passages, ({ read, ...row }) =>
    corpus.documents.addPassage(changeset.id, { ...read, ...row }),
  );
  changeset.stage(passages, ({ id, read }) => corpus.documents.indexPassage({ id, text: read.text }));
  context.sources.add(source);
}
