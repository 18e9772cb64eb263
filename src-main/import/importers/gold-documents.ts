// Imports pointed text or a treebank as gold: the incoming half of a sync, which writes nothing to the files.
import type { Corpus } from '../../corpus/corpus.ts';
import type { DocumentFormat } from '../../formats/documents/format.ts';
import { locateDocuments } from '../../gold/documents/locate.ts';
import { DocumentMerge } from '../../gold/documents/merge.ts';
import { stageIncomingChanges } from '../../gold/documents/stage-incoming.ts';
import { say } from '../../i18n/say.ts';
import { isDroppedCopy } from '../../util/dropped-copy.ts';
import { findCorpusKind } from '../../replication/corpus-kinds.ts';
import { InputError } from '../../util/errors.ts';
import type { ImportContext } from '../context.ts';

export function importGoldDocuments(context: ImportContext, path: string, format: DocumentFormat): void {
  const { corpus, changeset, request, report, goldFolders, warnings } = context;
  refuseOtherKind(corpus, path, format);
  const located = locateDocuments(corpus, format, path, 'import', {
    source: request.source,
    staged: goldFolders,
  });
  const { folder } = located;
  if (located.stored.length > 0) context.beforeReadingKnownGold();
  const merge = new DocumentMerge(corpus, located, true, report);
  if (merge.scan.sentences === 0 && located.stored.length === 0)
    throw new InputError(path, null, say`it has no words to proofread`);
  goldFolders.push(folder);
  stageIncomingChanges(corpus, changeset, merge, report);

  context.sources.add(folder.source);
  warnings.push(...merge.scan.warnings);
  context.superseded += merge.votes.filter(({ supersedes }) => supersedes).length;
  if (request.source !== undefined && request.source !== folder.source)
    warnings.push(say`${folder.path} votes as "${folder.source}", not "${request.source}".`);
  if (located.original !== undefined)
    warnings.push(
      say`${folder.path} is a copy of "${located.original}". A decision holds for the word in both.`,
    );
  if (isDroppedCopy(folder.path))
    warnings.push(
      say`A browser hands over only a copy of a dropped file. When you sync, choose the file itself.`,
    );
  const lost = merge.votes.filter(({ analysis }) => analysis === null).length;
  if (lost > 0) warnings.push(say`Words that the files no longer have, whose votes are withdrawn: ${lost}.`);
  warnings.push(...merge.listMissingFiles().map((file) => say`${file} is missing. Its votes stand.`));
}

/** A corpus has one kind of gold, since an analysis, a risk and a sync each mean something else for each. */
export function refuseOtherKind(corpus: Corpus, path: string, format: DocumentFormat | null): void {
  const held = findCorpusKind(corpus);
  if (held === null || held === (format?.name ?? 'sentences')) return;
  const causes = {
    sentences: say`this corpus holds homograph sentences, and gold of another kind needs a corpus of its own`,
    'pointed-text': say`this corpus holds pointed text, and gold of another kind needs a corpus of its own`,
    treebank: say`this corpus holds a treebank, and gold of another kind needs a corpus of its own`,
  };
  const advice = {
    'pointed-text': say`If it is a diacritizer's output, import it as one (--as diacritizer).`,
    treebank: say`If it is a parser's output, import it as one (--as parser).`,
  };
  const cause = causes[held];
  throw new InputError(
    path,
    null,
    format && held === 'sentences' ? `${cause}. ${advice[format.name]}` : cause,
  );
}
